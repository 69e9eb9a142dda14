import js from "@eslint/js";
import globals from "globals";

export default [
  {
    files: ["data/page/*.js"],
    rules: js.configs.recommended.rules,
    // Televisions of 2021 cannot parse anything newer.
    languageOptions: { ecmaVersion: 2019, sourceType: "script", globals: globals.browser },
  },
];
