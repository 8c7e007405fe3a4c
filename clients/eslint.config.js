import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".venv/", "build/"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  // The report joins its files into one script, so each uses names from the others.
  { files: ["kgsim/queries/report/*.js"], rules: { "no-undef": "off", "no-unused-vars": "off" } },
];
