// How the indexed games treat a pattern. The figures are those of `katachi stats`.
import {Task} from '../api.js'
import {button, counted, fill, h, hint, percent} from '../dom.js'
import {folder} from '../folder.js'
import {listSamples, offerIndex} from '../panels/games.js'

/** A condition may read for a tenth of a second a game, so a large index is counted in full only when asked. */
const FIRST_GAMES = 200

const counting = new Task('Counting in the games')
/** The last count, so that stepping through a game does not ask for it again. @type {{key?: string, answer?: Promise<Object | null>}} */
let last = {}

/** @param {Object} usage an answer of games/usage */
function words({kind, arose, at_once: atOnce, later, searched, indexed}) {
  const where = searched < indexed ? `the first ${searched} of ${counted(indexed, 'game')}` : counted(searched, 'game')
  if (kind === 'fact' || !arose) return h('p', {}, `It arose ${counted(arose, 'time')} in ${where}.`)
  return [
    h('p', {}, h('span.share', {}, percent((atOnce + later) / arose)),
      ` Played ${(atOnce + later).toLocaleString('en')} of the ${counted(arose, 'time')} that it arose in ${where}.`),
    later > 0 && hint(`${atOnce.toLocaleString('en')} at once, and ${later.toLocaleString('en')} later.`),
  ]
}

/** @param {HTMLElement} box @param {Object} subject the fields that name the pattern @param {boolean} [all] */
export async function showUsage(box, subject, all = false) {
  if (!folder.index) return fill(box, offerIndex())
  const key = JSON.stringify([subject, folder.edition, folder.index])
  if (last.key !== key) fill(box)
  if (last.key !== key || all) last = {key, answer: counting.run('games/usage', {...subject, limit: all ? 0 : FIRST_GAMES})}
  const mine = last
  const usage = await mine.answer.catch(error => ({error}))
  if (mine !== last) return
  if (!usage || usage.error) {
    last = {}
    return fill(box, usage && hint(usage.error.message), h('p', {}, button('Count in the games', () => showUsage(box, subject))))
  }
  fill(box, h('div.note.stack.usage', {}, words(usage), h('div.row', {},
    usage.arose > 0 && button('See the games', () => listSamples(usage.pattern, usage)),
    usage.searched < usage.indexed && button('Count all the games', () => showUsage(box, subject, true)))))
}

export const stopUsage = () => counting.cancel()
