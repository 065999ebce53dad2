"""Have TypeScript check exported saves against the npm package that describes their format."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

PACKAGES = Path(__file__).absolute().parents[1] / "node_modules"
DECLARATION = PACKAGES / "@typed-tabletop-simulator/declaration/src/index.d.ts"
TYPES = {
    "Bag": "BagData",
    "CardCustom": "CardCustomData",
    "Custom_Dice": "DieCustomData",
    "Custom_Model": "ModelData & DieData",
    "Custom_PDF": "BookData",
    "Custom_Tile": "TileData",
    "Figurine_Custom": "FigurineCustomData",
    "FogOfWarTrigger": "Zone",
    "HandTrigger": "Zone",
}
# The package lacks these keys and three names. They are on the makers' own page about the format,
# or in saves that the program wrote. Those saves also have a number for a notebook tab's id.
PRELUDE = """
type Tab = Omit<TTSSave["TabStates"][string], "id"> & { id: number };
type Save = Omit<TTSSave, "TabStates"> & { TableURL: string; TabStates: Record<string, Tab> };
type Zone = ObjectData & {
  FogColor: PlayerColor;
  FogHidePointers?: boolean;
  FogReverseHiding?: boolean;
  FogSeethrough?: boolean;
};
type Name = `${ObjectName}` | "Custom_PDF" | "FogOfWarTrigger" | "HandTrigger";
type Named<T> = Omit<T, "Name"> & { Name: Name };
"""
HOUSE = (PACKAGES.parent / "layouts/hollow-oak-farm.yaml").read_text("utf-8")


def statements(layout: Path | str, folder: Path) -> list[str]:
    export = ("export", layout, "--to=tabletop-simulator", "--dpi=36", "--no-play", "--json")
    said = subprocess.check_output([sys.executable, "-m", "pnp", *export], cwd=folder)
    save = json.loads((folder / json.loads(said)["file"]).read_bytes())
    found, things = [f"({json.dumps(save | {'ObjectStates': []})}) satisfies Save;"], []
    for thing in save["ObjectStates"]:
        things += [thing, *thing.pop("ContainedObjects", ())]
    return found + [f"({json.dumps(t)}) satisfies Named<{TYPES[t['Name']]}>;" for t in things]


with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    lines = [PRELUDE, *statements("moonlit-crypt", folder)]
    for weights in ([2, 2, 1, 1], [3, 2, 1, 1], [40, 30, 20, 11]):  # a cube, a long die, a bag
        (house := folder / "house.yaml").write_text(f"{HOUSE}house-rules: {{spinner: {weights}}}\n")
        lines += statements(house, folder)
    (saves := folder / "saves.ts").write_text("\n".join(lines))
    flags = ("--noEmit", "--strict", "--skipLibCheck", "--lib", "es2020")
    sys.exit(subprocess.call([PACKAGES / ".bin/tsc", *flags, DECLARATION, saves], cwd=folder))
