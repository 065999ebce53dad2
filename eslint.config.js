import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv", "dist", "output", "site"] },
  js.configs.recommended,
  {
    // Safari 16.4 reads all the syntax of 2023, but not all that came later.
    languageOptions: { ecmaVersion: 2023, globals: globals.browser },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text must stay text.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  {
    files: ["src/pnp/_app/page/start.js"], // The oldest browsers must be able to read it.
    languageOptions: { ecmaVersion: 5, sourceType: "script" },
    rules: { "no-var": "off" },
  },
  { files: ["tools/compatibility/*.js"], languageOptions: { globals: globals.node } },
];
