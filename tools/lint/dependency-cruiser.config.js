// The scripts' imports point one way. A layer may import only the layers after it.
const JS = "^src/fourinarow/web/js/";
const LAYERS = [
  "pages",
  "modes|views",
  "screen",
  "account",
  "records",
  "engine",
  "platform",
  "generated",
];
const SHARED_BY_MODES = `${JS}modes/(actions|coach|hints|rings|address|swap|puzzle-cards|puzzle-collection)\\.js$`;

const inside = (folders) => `${JS}(${folders})/`;
const forbid = (name, from, to) => ({ name, severity: "error", from, to });

export default {
  forbidden: [
    forbid("no-cycle", {}, { circular: true }),
    // The scripts in generated/ are made when the site is rendered.
    forbid("no-missing-file", {}, { couldNotResolve: true, pathNot: "/generated/" }),
    forbid("nothing-imports-a-page", {}, { path: inside("pages") }),
    forbid(
      "only-layers-are-imported",
      {},
      { couldNotResolve: false, pathNot: inside(LAYERS.join("|")) },
    ),
    ...LAYERS.slice(2).map((layer, index) =>
      forbid(
        `${layer}-imports-only-lower-layers`,
        { path: inside(layer) },
        { path: inside(LAYERS.slice(1, index + 2).join("|")) },
      ),
    ),
    forbid("modes-import-no-view", { path: inside("modes") }, { path: inside("views") }),
    forbid("views-import-no-mode", { path: inside("views") }, { path: inside("modes") }),
    forbid(
      "modes-import-no-other-mode",
      { path: `${JS}modes/([^/]+)` },
      { path: inside("modes"), pathNot: [`${JS}modes/$1/`, SHARED_BY_MODES] },
    ),
  ],
};
