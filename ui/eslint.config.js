// Only for what Biome does not check: that the script uses nothing newer than Safari 15.0.

import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";

export default [
  {
    files: ["**/*.{ts,tsx}"],
    plugins: { tscompat },
    languageOptions: {
      parser,
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      "tscompat/tscompat": ["error", { browserslist: ["safari 15", "ios_saf 15.0-15.1"] }],
      // What the plugin misses.
      "no-restricted-globals": ["error", "requestIdleCallback"],
      "no-restricted-syntax": [
        "error",
        {
          selector: "JSXIdentifier[name=/^(dialog|search|inert|popover)$/]",
          message: "Safari 15.0 does not have this.",
        },
        {
          selector: "Literal[regex.pattern=/\\(\\?<[=!]/]",
          message: "Safari 15.0 does not have lookbehind.",
        },
      ],
    },
  },
];
