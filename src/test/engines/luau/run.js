// Plays a script in Luau itself, with LÖVE's harness. Usage: node run.js fighters|fights, from the folder of a LÖVE export.
import { appendFileSync, readFileSync, readdirSync } from 'node:fs';

const harness = process.argv[2];
const { script, trace, module, data, folders } = {
  fighters: { script: 'script.txt', trace: 'trace.txt', module: './hitsmith', data: 'nextData()', folders: () => ['hero'] },
  fights: {
    script: 'fights.txt', trace: 'fights-trace.txt', module: './hitsmith_fight', data: 'nextData',
    folders: (opening) => opening.split(' ').slice(3).filter((word, i) => i % 6 === 0).map((number) => `f${number}`),
  },
}[harness];

// This build of Luau has no files, so require is ours. It calls a module with no arguments, as Luau's own does.
const MAIN = `
assert(_VERSION == "Luau")
local modules, loaded = {}, {}
local function require(name)
  loaded[name] = loaded[name] or modules[name]()
  return loaded[name]
end
${[...readdirSync('.').filter((file) => /^hitsmith(?!_love).*\.lua$/.test(file)).map((file) => [`./${file.slice(0, -4)}`, file]),
  ['harness', new URL(`../love/${harness}.lua`, import.meta.url)]]
    .map(([name, file]) => `modules["${name}"] = function(...)\n${readFileSync(file, 'utf8')}\nend`).join('\n')}
return function(script, ...)
  local lines, fighters, added = {}, { ... }, 0
  local function nextData()
    added += 1
    return fighters[added]()
  end
  require("harness")(require("${module}"), ${data}, script, function(line) table.insert(lines, line) end)
  return table.concat(lines, "\\n")
end`;

// Its memory is fixed at 17 MB, so each few exchanges get a new copy of it.
const BATCH = 40;
const exchanges = readFileSync(script, 'utf8').split(/^(?=0 )/m);
for (let first = 0; first < exchanges.length; first += BATCH) {
  const { LuauState } = await import(`../node_modules/luau-web/src/index.js?${first}`);
  const luau = await LuauState.createAsync();
  const [play] = await luau.loadstring(MAIN, 'main', true)();
  const compiled = {};
  const dataOf = (folder) => (compiled[folder] ??= luau.loadstring(readFileSync(`${folder}/data.lua`, 'utf8'), folder, true));
  for (const exchange of exchanges.slice(first, first + BATCH)) {
    const [lines] = await play(exchange, ...folders(exchange.slice(0, exchange.indexOf('\n'))).map(dataOf));
    appendFileSync(trace, `${lines}\n`);
  }
}
