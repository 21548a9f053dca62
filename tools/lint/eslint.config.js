// Scripts use only what the browsers in .browserslistrc have. Above a use that tests for the
// feature first, write: // eslint-disable-next-line browsers/supported-api -- what happens without
import parser from "@typescript-eslint/parser";
import escompat from "eslint-plugin-escompat";
import supportedApi from "./supported-api.js";

const BOOT = "src/fourinarow/web/js/boot.js";

export default [
  { linterOptions: { reportUnusedDisableDirectives: "error" } },
  {
    ignores: [BOOT],
    languageOptions: {
      parser,
      // This project declares the newest built-ins too, so that the rule can name them.
      parserOptions: { project: "tools/lint/tsconfig.json", tsconfigRootDir: process.cwd() },
    },
    plugins: { escompat, browsers: { rules: { "supported-api": supportedApi } } },
    rules: {
      ...escompat.configs["flat/recommended"].rules,
      "browsers/supported-api": "error",
      // Newer syntax that escompat has no rule for.
      "no-restricted-syntax": ["error", "ImportAttribute", "VariableDeclaration[kind=/using/]"],
    },
  },
  // It tells a browser that it is too old, so every browser must be able to read it.
  { files: [BOOT], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
