// From a key to the page's change, with its layout, by the page's own clock.
// usage: node timing.js KATACHI FOLDER GAME
const {startBrowser, startServer, Workbench} = require('./workbench.js')

const STEPS = 120
const EDITS = 20

/** Runs in the page. @returns {Promise<number[][]>} milliseconds until each selector's element changed */
async function measure({count, selectors, typing}) {
  const changeOf = (selector, start) =>
    new Promise(resolve =>
      new MutationObserver((_, observer) => {
        observer.disconnect()
        document.body.getBoundingClientRect()
        resolve(performance.now() - start)
      }).observe(document.querySelector(selector), {childList: true}))
  const times = []
  for (let i = 0; i < count; i++) {
    await new Promise(resolve => requestAnimationFrame(() => setTimeout(resolve)))
    const changes = selectors.map(selector => changeOf(selector, performance.now()))
    if (typing) {
      const source = document.querySelector('.editor textarea')
      source.value = source.value.replace(/pattern \S+/, `pattern edit-${i}`)
      source.dispatchEvent(new Event('input'))
    } else {
      document.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowRight'}))
    }
    times.push(await Promise.all(changes))
  }
  return selectors.map((_, which) => times.map(each => each[which]))
}

/** @param {string} what @param {number[]} times */
function report(what, times) {
  const at = share => times.sort((a, b) => a - b)[Math.floor(share * times.length)].toFixed(0)
  console.log(`${what}: median ${at(0.5)} ms, 9 in 10 within ${at(0.9)} ms`)
}

/** @param {string} program @param {string} folder @param {string} game */
async function main(program, folder, game) {
  const [server, browser] = await Promise.all([startServer(program, [folder]), startBrowser()])
  const page = await browser.newPage()
  const player = new Workbench(page, server.address)
  await player.open()
  await player.drop(game)
  await player.atMove(0)
  const [stones, matches] = await page.evaluate(measure, {count: STEPS, selectors: ['.layer-stones', '#panel-matches .scroll']})
  report('A step, until the board and the tree show it', stones)
  report('A step, until its matches are listed too', matches)
  await player.drag('C6', 'G2')
  await player.press('Make a pattern')
  await player.sees('#panel-pattern .card')
  const [edits] = await page.evaluate(measure, {count: EDITS, selectors: ['.summary'], typing: true})
  report('An edit, until the picture, the examples and the matches show it', edits)
  await Promise.all([browser.close(), server.stop()])
}

main(...process.argv.slice(2))
