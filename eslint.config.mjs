// The page's linter. `./run test` runs it.

import js from "@eslint/js";
import globals from "globals";

const PAGE = "kiosk/phones/page";
const OLDER_THAN_THIS_CHECK = ["captions", "dom", "emblems", "language", "storage", "words"];

export default [
  { ignores: OLDER_THAN_THIS_CHECK.map((name) => `${PAGE}/${name}.js`) },
  js.configs.recommended,
  // 2021 is what Safari 14 can read.
  { languageOptions: { ecmaVersion: 2021, globals: { ...globals.browser, nacl: "readonly" } } },
  { files: [`${PAGE}/old-browser.js`], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
