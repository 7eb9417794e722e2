// What a player can do in the workbench, tried in a browser. Each journey has an empty browser, and
// a folder of samples inside the current one.
// usage: node journeys.js KATACHI [WORD]      only the journeys whose name holds WORD
const assert = require('node:assert/strict')
const {mkdirSync, readdirSync, rmSync, writeFileSync} = require('node:fs')
const {FILES} = require('./samples.js')
const {startBrowser, startServer, Workbench} = require('./workbench.js')

/** @type {Object<string, (player: Workbench, page: import('playwright-core').Page) => Promise<void>>} */
const JOURNEYS = Object.assign({}, ...readdirSync(`${__dirname}/journeys`).map(file => require(`./journeys/${file}`)))

/** @param {string} name @param {import('playwright-core').Browser} browser @param {string} address */
async function travel(name, browser, address) {
  for (const file of readdirSync('.')) rmSync(file)
  for (const [file, text] of Object.entries(FILES)) writeFileSync(file, text)
  const page = await browser.newPage({viewport: {width: 1100, height: 760}, permissions: ['clipboard-read', 'clipboard-write']})
  const player = new Workbench(page, address)
  try {
    await player.open()
    await JOURNEYS[name](player, page)
    assert.deepEqual(player.faults, [])
    console.log(`[       OK ] ${name}`)
  } catch (error) {
    const shown = await page.locator('#title, #notice, #status, dialog, aside').allInnerTexts()
    console.log(`${error.stack}\n${player.faults.join('\n')}\n${shown.join('\n').slice(0, 800)}\n[  FAILED  ] ${name}`)
    process.exitCode = 1
  }
  await page.close()
}

/** @param {string} program @param {string} [word] */
async function main(program, word = '') {
  mkdirSync('folder')
  process.chdir('folder')
  const [server, browser] = await Promise.all([startServer(program, ['--threads', '1']), startBrowser()])
  for (const name of Object.keys(JOURNEYS)) if (name.match(word)) await travel(name, browser, server.address)
  await Promise.all([browser.close(), server.stop()])
}

main(...process.argv.slice(2))
