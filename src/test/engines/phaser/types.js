// Checks the types with TypeScript's strict options. Usage: node types.js phaser3|phaser4 [--write], from the resources' folder.
// The modules are checked by their JSDoc, each .d.ts must be what that gives, and the examples are checked against the .d.ts.
// After a change to a module, --write makes its .d.ts again.
import { existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';

const LINK = existsSync('hitsmith_link.js');
const MODULES = LINK ? ['hitsmith_link'] : readdirSync('.').filter((file) => /^hitsmith\w*\.js$/.test(file)).map((file) => basename(file, '.js'));
const PHASER = fileURLToPath(new URL(`../node_modules/${process.argv[2]}/types/phaser.d.ts`, import.meta.url));
const OPTIONS = {
  strict: true, allowJs: true, checkJs: true, noUnusedLocals: true, types: [], rootDirs: [resolve('.'), resolve('examples')],
  target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ES2022, moduleResolution: ts.ModuleResolutionKind.Bundler,
  declaration: true, emitDeclarationOnly: true, newLine: ts.NewLineKind.LineFeed, outDir: resolve('unwritten'),
};

function check(files, hidden) {
  const host = ts.createCompilerHost(OPTIONS);
  const { fileExists } = host;
  host.fileExists = (file) => !hidden.includes(basename(file)) && fileExists(file);
  const program = ts.createProgram([PHASER, ...files.map((file) => resolve(file))], OPTIONS, host);
  const ours = program.getSourceFiles().filter((file) => !file.fileName.includes('node_modules'));
  const errors = ours.flatMap((file) => [...program.getSyntacticDiagnostics(file), ...program.getSemanticDiagnostics(file)]);
  if (errors.length > 0) throw new Error(ts.formatDiagnostics(errors, host));
  return program;
}

let declared = 0;
check(MODULES.map((name) => `${name}.js`), MODULES.map((name) => `${name}.d.ts`)).emit(undefined, (file, text) => {
  declared++;
  if (process.argv[3] === '--write') writeFileSync(basename(file), text);
  if (readFileSync(basename(file), 'utf8') !== text) throw new Error(`${basename(file)} is out of date: run types.js with --write`);
});
if (declared !== MODULES.length) throw new Error('a module gave no declarations');
check(LINK ? ['example.js'] : ['examples/fight.js', 'examples/fighter.js'], MODULES.map((name) => `${name}.js`));
