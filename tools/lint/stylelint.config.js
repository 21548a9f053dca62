// Styles use only what the browsers in .browserslistrc have. Where a rule can safely be lost,
// write above it: /* stylelint-disable-next-line -- what an older browser shows instead */
const HARMLESS = [
  "properties.user-select", // written beside its -webkit- form
  "properties.-webkit-tap-highlight-color", // the others draw no highlight
  "properties.forced-color-adjust", // Safari forces no colours
];

export default {
  // The first reads Can I Use, which knows nesting. The second reads MDN, which knows each property.
  plugins: ["stylelint-no-unsupported-browser-features", "stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/no-unsupported-browser-features": [
      true,
      // Only desktop Safari lacks touch-action, and it has no touch screen.
      { ignorePartialSupport: true, ignore: ["css-touch-action"] },
    ],
    "plugin/browser-compat": [
      true,
      { allow: { partialImplementation: true, prefix: false, features: HARMLESS } },
    ],
    // Neither plugin looks at these functions.
    "function-disallowed-list": ["light-dark", "round", "mod", "rem", "abs", "sign", "if"],
  },
};
