import js from "@eslint/js";
import globals from "globals";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["dist", "release", "target", "test-results", "www/generated"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ["**/*.ts"], extends: [ts.configs.recommended] },
  {
    files: ["www/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    rules: { "no-sequences": ["error", { allowInParentheses: false }] },
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ["www/wiki/loader.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { mw: "readonly" } },
  },
);
