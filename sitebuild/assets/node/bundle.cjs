// Bundles browser/page/ into wiki.js, each file of browser/lazy/ into a script of its
// own name, styles/ onto the end of Material's style sheet, and styles/special/ apart.
const { readdirSync, readFileSync, statSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

const [modules, outdir, ...styleSheets] = process.argv.slice(2);
const esbuild = require(join(modules, "esbuild"));
const python = join(outdir, "python");
const sizes = readdirSync(python).map((name) => [name, statSync(join(python, name)).size]);

function filesIn(folder, extension) {
  const names = readdirSync(join(__dirname, "..", folder)).filter((name) => name.endsWith(extension));
  return names.sort().map((name) => join(__dirname, "..", folder, name));
}

const options = {
  nodePaths: [modules],
  define: { PYTHON_FILE_SIZES: JSON.stringify(Object.fromEntries(sizes)) },
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
};
const imports = filesIn("browser/page", ".js").map((path) => `import ${JSON.stringify(path)};`);
const stdin = { contents: imports.join(""), resolveDir: __dirname };
esbuild.buildSync({ ...options, stdin, outfile: join(outdir, "wiki.js") });
esbuild.buildSync({ ...options, entryPoints: filesIn("browser/lazy", ".js"), outdir });

// Much of Material's style sheet serves features that this site has turned off,
// and a phone would download and match it all before it drew anything.
const UNUSED = new RegExp(
  "dir=rtl|md-(annotation|author|banner|consent|feedback|pagination|path|post|profile|select" +
    "|social|source|status|tabs|tag|top|version)|tabbed|critic|\\.keys|task-list|footnote|mermaid" +
    "|md-(search|tooltip|clipboard|code__|option|progress)|highlighttable|emoji|--(lifted|integrated)|color-(primary|accent)=" +
    "|color-switching|md-(pin|input)|arithmatex|filename|linenos|:root>\\*",
);
const joined = (paths) => paths.map((path) => readFileSync(path, "utf8")).join("");
const styles = require(join(modules, "postcss")).parse(joined(styleSheets));
styles.walkComments((comment) => void comment.remove());
styles.walkRules((rule) => {
  const used = rule.selectors.filter((s) => !UNUSED.test(s.replace(/:not\(.*?\)/g, "")));
  if (used.length) rule.selectors = used.map((s) => s.replaceAll(".focus-visible", ":focus-visible"));
  else rule.remove();
});
const UNUSED_VARIABLE = /^--md-(annotation|mermaid|search|status|source|tabbed|tasklist|footnotes|clipboard|code-\w+-icon|path|post|tag|version)/;
styles.walkDecls(UNUSED_VARIABLE, (declaration) => void declaration.remove());
// A rule for every ::before and ::after makes a browser style two more boxes for each element.
styles.walkRules("*,:after,:before", (rule) => void (rule.selector = "*"));
styles.walkDecls("content", ({ parent }) => void parent.prepend({ prop: "box-sizing", value: "inherit" }));
const write = (name, css) => writeFileSync(join(outdir, name), esbuild.transformSync(css, { loader: "css", minify: true }).code);
write("material.css", styles.toString() + joined(filesIn("styles", ".css")));
write("special.css", joined(filesIn("styles/special", ".css")));
