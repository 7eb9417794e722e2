// Writing patterns and joseki.
const assert = require('node:assert/strict')
const {readFileSync} = require('node:fs')
const {NET} = require('../samples.js')

module.exports = {
  async draw_a_pattern(player, page) {
    await player.setUp(NET)
    await player.drag('D5', 'F3')
    await player.press('Make a pattern')
    await player.sees('.picture .stone')
    for (const [tool, x, y] of [['Anything', 0, 2], ['The move', 2, 0], ['Label', 1, 1]]) {
      await (await player.sees('.tools button', tool)).click()
      await page.mouse.click(...(await player.pixel('.picture', x, y)))
    }
    await player.sourceFits(/X \. +\*\n +X Oa \.\n +\? X +X\n +\}\n +play \*/)
    await player.sees('.summary', '1 match')
    await player.sees('#panel-pattern .card.good')

    const source = page.getByLabel('Source')
    const text = await source.inputValue()
    await source.fill(text.replace('  play', '  where libs(b) == 2\n  play').replace('X Oa .', 'X Oa ?'))
    await player.sees('.problems', /Line 7.*'b'/)
    await player.sees('.flag.bad[data-line="7"]')
    await player.sees('.picture .anything >> nth=1')
    await source.fill(text.replace('  play', '  where libs(a) == 3\n  play'))
    await player.sees('#panel-pattern .card.bad')
    await player.click('F5')
    await player.sees('.why', /condition is false.*libs\(a\)\s*2/)
    await source.fill(text)
    await player.sees('.why', 'It matches for Black at F5')
    await player.press('Add as example')
    await player.sees('#panel-pattern .card.good >> nth=1')
    await player.click('F6')
    await player.sees('.why', 'should be a white stone')
    await player.press('Add as counterexample')
    await player.sees('#panel-pattern .card.good', 'Counterexample')

    await page.keyboard.press('Control+s')
    await player.sees('#notice', 'Saved and compiled')
    assert.equal(readFileSync('my-patterns.pat', 'utf8'), await source.inputValue())
    await player.tab('matches')
    await page.locator('#panel-matches').getByLabel('Tag').selectOption({label: 'My patterns'})
    await player.sees('#panel-matches .item', /F5\s*my-pattern/)
  },

  async make_a_version_of_a_standard_pattern(player, page) {
    await player.setUp(NET)
    await player.tab('library')
    await page.getByLabel('Find a pattern').fill('geta')
    await (await player.sees('#panel-library .card', /Net$/)).click()
    await player.press('Make my own version')
    await player.sees('.summary', '1 match')
    const examples = await page.locator('#panel-pattern .card').count()
    await player.press('Remove example 1')
    await player.loses(`#panel-pattern .card >> nth=${examples - 1}`)

    await player.press('Add a condition…')
    await page.getByLabel('Find a word').fill('liberties blocks counted')
    await (await player.sees('dialog .item', 'libs(p)')).click()
    await page.getByLabel('Compared with').fill('5')
    await player.press('Add')
    await player.sourceFits(/\n {2}where libs\([a-z]\) == 5\n/)
    await player.sees('.summary', '0 matches')

    const source = page.getByLabel('Source')
    await source.press('Control+End')
    await source.pressSequentially('condition mine(p) = lad')
    await player.sees('.completions .item', /laddered.*ladder still captures/i)
    await page.keyboard.press('ArrowDown')
    await page.keyboard.press('Tab')
    await page.keyboard.type('p')
    await player.sourceFits(/= laddered\(p\)$/)
    await player.press('Save patterns')
    await player.sees('#notice', 'Saved and compiled')
    await player.tab('library')
    await player.sees('#panel-library .note', 'replaces the standard pattern')
  },

  async write_a_joseki_on_the_board(player, page) {
    await player.setUp('(;SZ[19])')
    await player.tab('joseki')
    for (const point of ['N17', 'R13']) await player.click(point)
    await player.atMove(2)
    await player.press('Write this line as a joseki…')
    await page.getByLabel('Closing comment').fill('Both are far apart.')
    await player.press('Write it')
    await player.sourceFits(/moves N17, R13/)
    await page.keyboard.press('Control+s')
    await player.sees('#notice', 'Saved and compiled')
    await player.tab('joseki')
    await player.sees('#panel-joseki .note', /White 2 at R13 is joseki.*The line ends here. Both are far apart/)
  },
}
