// Starts the app, or tells the user that this browser is too old for it.
// Any browser must be able to read this file, so it is a classic script in the syntax of ES5.

(function () {
  /** Tests for the newest things that the page needs. See tools/compatibility for the versions. */
  function isNewEnough() {
    return (
      "CSS" in window &&
      CSS.supports("color", "color-mix(in srgb, red, blue)") && // Chrome 111
      CSS.supports("selector(:has(a))") && // Firefox 121
      "CompressionStream" in window // Safari 16.4; this only marks the version.
    );
  }

  /** @param {string} address @param {(content: any) => void} use */
  function readJson(address, use) {
    var request = new XMLHttpRequest();
    request.onload = function () {
      use(JSON.parse(request.responseText));
    };
    request.open("GET", address);
    request.send();
  }

  /** @param {string} lang */
  function sayTooOld(lang) {
    var message = document.body.appendChild(document.createElement("p"));
    message.lang = lang;
    message.style.margin = "24px";
    message.setAttribute("role", "alert");
    readJson("words/" + lang + ".json", function (words) {
      message.dir = words["language.direction"];
      message.textContent = words["browser.too-old"];
    });
  }

  if (isNewEnough()) {
    var app = document.createElement("script");
    app.type = "module";
    app.src = "main.js";
    document.head.appendChild(app);
  } else {
    readJson("catalogue.json", function (catalogue) {
      Object.keys(catalogue.languages).forEach(sayTooOld);
    });
  }
})();
