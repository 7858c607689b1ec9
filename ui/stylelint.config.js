// Only for what Biome does not check: that the styles use nothing newer than Safari 15.0.
// The plugin needs tslib without saying so, which is why package.json lists it.

const onlyOnIos = [
  "properties.text-size-adjust",
  "properties.-webkit-touch-callout",
  "properties.-webkit-tap-highlight-color",
];
// Safari 15 has these, with flaws that don't matter here, such as square outlines.
const partlySupported = [
  "properties.outline",
  "selectors.-webkit-slider-runnable-track",
  "selectors.-webkit-slider-thumb",
];

export default {
  plugins: ["stylelint-browser-compat"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        browserslist: ["safari 15", "ios_saf 15.0-15.1"],
        allow: { features: [...onlyOnIos, ...partlySupported] },
      },
    ],
    // What the plugin misses.
    "unit-disallowed-list": ["cqw", "cqh", "cqi", "cqb", "cqmin", "cqmax"],
    "declaration-property-value-disallowed-list": { "/^overflow/": ["/clip/"] },
  },
};
