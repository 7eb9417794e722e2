// Matches, markup, games, joseki, the library and the reader.
const assert = require('node:assert/strict')
const {rmSync} = require('node:fs')
const {FILES, NET, STRAIGHT_THREE} = require('../samples.js')

module.exports = {
  async see_the_matches_and_the_overlays(player, page) {
    await player.setUp(NET)
    await page.locator('#panel-matches').getByLabel('Tag').selectOption('tesuji')
    await player.sees('#panel-matches .item', /F5\s*Net/)
    await player.loses('#panel-matches h3', 'Shapes of')
    await (await player.sees('#panel-matches .item', /F5\s*Net/)).hover()
    await player.sees('.about', 'geta')
    await player.sees('.about svg')
    await player.sees('#board .layer-glow rect')
    await page.mouse.move(0, 0)
    for (const name of ['Predicted', 'Groups', 'Influence', 'Territory']) await player.press(name)
    for (const name of ['predicted', 'groups', 'influence', 'territory']) await player.sees(`#board .layer-${name} > *`)
    await player.sees('#board .layer-territory text', /[BW]\+/)
  },

  async step_into_the_lines_of_a_mistake(player) {
    await player.setUp('(;SZ[7]KM[0]AW[da][ab:db][ae:ge][bf:bg][df:dg][ff:fg]AB[ea:eb][ac:gc][ad:cd][ed:gd][fb][ga];B[dd];W[ba])')
    await player.tab('review')
    await player.press('Find the mistakes')
    await (await player.sees('#panel-review .item', /D4.*Move 1: Failed to kill/)).click()
    await player.sees('#tree .mistake')
    await player.sees('#panel-review', 'B7 kills the group')
    await player.press('Better: B7')
    await player.sees('#comment', 'Better than move 1')
    await player.press('What White can do')
    await player.sees('#comment', 'What White can do after move 1')
    await player.press('Back to the game')
    await player.loses('#tree .mistake')
  },

  async see_what_a_record_draws(player, page) {
    await player.setUp('$$Bm41\n$$ . 1 2 a\n$$ . 3 . .', 43)
    assert.deepEqual((await page.locator('#board .layer-stones text').allTextContents()).sort(), ['41', '42', '43', 'a'])
    await player.setUp('(;SZ[9];B[cc];W[cc]N[A slip]AR[aa:ee]LB[gg:vital])')
    await player.sees('#notice', 'move 2, White C7')
    await page.keyboard.press('End')
    await player.sees('#comment', /White's move at C7 is illegal.*A slip/)
    await player.sees('#board .arrow')
    await player.sees('#board text', 'vital')
  },

  async search_the_games(player, page) {
    await player.tab('games')
    await player.press("Index the folder's games")
    await player.sees('#panel-games', 'search 4 games')
    await player.paste(FILES['knight.sgf'])
    await player.atMove(0)
    await page.keyboard.press('ArrowRight')
    await page.keyboard.press('ArrowRight')
    await player.atMove(2)
    await player.drag('M19', 'T12')
    await player.press('Search the games')
    await player.sees('#panel-games', 'arose 2 times')
    await player.sees('#panel-games .item', /O17.*won 100%/)
    await (await player.sees('.games .item', 'Jump')).click()
    await player.sees('#title', 'Jump – Two')
    await player.tab('edit')
    await player.click('K10')
    await player.sees('#title', 'edited')
    await player.press('Back to the game')
    await player.press('Discard changes')
    await player.sees('#title', 'Knight – One')
    await player.tab('games')
    await (await player.sees('#panel-games .item', 'O17')).click()
    await player.atMove(3)
    await player.sees('#panel-games', 'arose 1 time')
    await page.keyboard.press('ArrowLeft')
    await player.loses('#panel-games h2')

    await player.drag('M19', 'T12')
    await page.keyboard.press('p')
    await player.sees('#panel-pattern .usage', /50%.*1 of the 2 times/)
    await player.press('See the games')
    await (await player.sees('.games .item', 'Jump')).click()
    await player.sees('#title', 'Jump – Two')
    rmSync('jump.sgf')
    await player.comeBack()
    await player.sees('#panel-games', 'search 3 games')

    await player.press('Open')
    await page.getByLabel('Find a game by').fill('second')
    await (await player.sees('dialog .item', 'Second')).click()
    await player.sees('#title', /Second.*lesson/)
  },

  async walk_the_joseki_and_browse_the_library(player, page) {
    await player.setUp('(;SZ[19])')
    await player.tab('joseki')
    await (await player.sees('#panel-joseki .item', /Q16\s*joseki.*games/)).click()
    await player.atMove(1)
    await (await player.sees('#panel-joseki .item', /R17\s*joseki/)).hover()
    await player.sees('#board .layer-preview text', '3')
    await player.click('R17')
    await player.sees('#panel-joseki .item small', /\w+ \w+/)

    await player.tab('library')
    await page.getByLabel('Find a pattern').fill('tesuji ge ta')
    await (await player.sees('#panel-library .card', /Net$/)).click()
    await player.sees('#panel-library .card', 'Counterexample')
    await player.click('K10')
    await player.sees('#panel-library .why', 'The shape does not fit')
  },

  async ask_the_reader(player, page) {
    // A rectangle does not outlive its game, or it would swallow the click on the group.
    await player.drag('C6', 'G2')
    await player.setUp(STRAIGHT_THREE)
    await player.tab('reader')
    await page.locator('#panel-reader').getByLabel('Time').selectOption('60')
    await player.click('B2')
    await player.sees('#comment', /kill.*B1/)
    await (await player.sees('.next .primary', 'B1')).click()
    await player.atMove(1)
    await player.press('From the start')
    await player.atMove(0)
    await player.click('F4')
    await player.sees('#comment', /F4 fails.*B1/)
    await player.press('Back to the game')

    // A reading that comes late belongs to a board that has gone.
    const release = await player.hold('solve')
    await player.click('B2')
    await player.sees('#work progress')
    await player.paste(NET)
    await player.loses('#work progress')
    release()
    await player.sees('#title', 'A net')
  },
}
