// Games against the engine.
const assert = require('node:assert/strict')
const {mainLine} = require('../workbench.js')

/** Has the engine decide so. @param {import('playwright-core').Page} page @param {Object} decision */
const script = (page, decision) =>
  page.route('**/api/explain', request => request.fulfill({json: {color: 'W', summary: '', candidates: [], ...decision}}))

/** @param {import('../workbench.js').Workbench} player @returns {Promise<Object[]>} */
async function saved(player) {
  await player.press('Save the game')
  await player.press('OK')
  await player.sees('#notice', 'Saved game.sgf')
  return mainLine('game.sgf')
}

module.exports = {
  async play_a_handicap_game_and_resign(player, page) {
    await player.tab('engine')
    await page.getByLabel('Time for a move').selectOption('0')
    await player.press('New')
    await page.locator('dialog').getByLabel('Board').selectOption('9')
    await page.getByLabel('Handicap').selectOption('2')
    await page.getByLabel('Your name').fill('Ann')
    await player.press('Start')
    await player.sees('#panel-engine h2', 'White chooses')
    await player.click('A1')
    await player.atMove(3)
    await page.keyboard.press('Control+z')
    await player.atMove(1)
    await player.loses('#panel-engine h2')

    // Work that takes long leaves the page free, can be cancelled, and never hands its stones over.
    const release = await player.hold('explain')
    await player.click('J9')
    await player.sees('#work progress')
    await player.tab('matches')
    await player.click('J1')
    await player.sees('#notice', "the engine's turn")
    await player.press('Cancel')
    await player.tab('engine')
    release()
    await player.press('Let it go on')
    await player.atMove(3)
    await player.open()
    await page.getByLabel('Time for a move').selectOption('0')
    await page.locator('#panel-engine').getByText('Pass', {exact: true}).dblclick()
    await player.atMove(5)
    await player.press('Resign')
    await player.press('Resign')
    await player.sees('#panel-engine h2', 'White wins by resignation')

    const [root, ...moves] = await saved(player)
    assert.deepEqual([root.AB, root.HA, root.PB, root.PW, root.RE, root.RU, root.KM].flat(), ['gc', 'cg', '2', 'Ann', 'Katachi', 'W+R', 'Chinese', '0.5'])
    assert.match(root.DT[0], /^\d{4}-\d\d-\d\d$/)
    assert.deepEqual(moves.map(move => move.B?.[0] ?? 'W'), ['W', 'ia', 'W', '', 'W'])
  },

  async count_a_game_and_see_the_engine_resign(player, page) {
    await player.setUp('(;SZ[7]KM[0.5]AB[da:dg]AW[ea:eg][bb])')
    await player.tab('engine')
    await script(page, {move: 'pass'})
    await player.press('Play from here')
    await player.press('Pass')
    await player.sees('#panel-engine', 'Black has 28, and White 21 + 0.5')
    await player.click('B6')
    await player.sees('#panel-engine h2', 'White wins by 15.5')
    await player.click('B6')
    await player.sees('#panel-engine h2', 'Black wins by 6.5')
    await player.press('Accept the result')
    const line = await saved(player)
    assert.deepEqual([line.length, line[0].RE[0], line[2].TB.length], [3, 'B+6.5', 21])

    await player.setUp('(;SZ[9])')
    await script(page, {move: 'pass', resigns: true})
    await player.click('E5')
    await player.sees('#panel-engine h2', 'Black wins by resignation')
  },
}
