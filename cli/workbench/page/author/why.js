// Why a pattern matches at a point, or why it does not.
import {draw, glow, numbered, place} from '../board.js'
import {colorName, h} from '../dom.js'
import {PositionTask} from '../game.js'
import {ring, sign} from '../shapes.js'

const VERDICTS = {
  'wrong-shape': 'The shape does not fit. Where it comes nearest:',
  'condition-false': 'The shape fits, but the condition is false.',
  'condition-unknown': 'The shape fits, but the reader cannot settle the condition.',
  disabled: 'It would, but the pattern is disabled.',
}

export const asking = new PositionTask('Looking at the point')

/** @param {Object} diagnosis */
function explanation({verdict, wrong, edges_fit, condition, line, overridden_by}) {
  const tone = value => ({true: 'good', false: 'bad', null: 'warn'})[value] ?? 'faint'
  return [
    h('p', {}, overridden_by ? `It is overridden here by ${overridden_by}.` : VERDICTS[verdict]),
    h('ul', {},
      wrong.map(cell => cell.point && h('li', {}, `${cell.point} is ${cell.found}, but should be ${cell.wanted}.`)),
      wrong.some(cell => !cell.point) && h('li', {}, 'Part of it would be off the board.'),
      !edges_fit && h('li', {}, "The edge that it draws is not the board's edge here."),
      condition.map(({text, depth, value}) =>
        h('li.trace', {style: {paddingLeft: `${depth}em`}}, h('code', {}, text), h(`span.${tone(value)}`, {}, `${value ?? 'unknown'}`)))),
    line.length > 0 && h('p.faint', {}, `The reader's line: ${line.map(each => each.move).join(' ')}`),
  ]
}

/**
 * Draws the answer on the board.
 * @param {Object} subject the fields that name a pattern @param {string} point
 * @returns {Promise<HTMLElement | null>} the answer in words, unless it came too late
 */
export async function askWhy(subject, point) {
  const diagnosis = await asking.ask('pattern/why', {...subject, point})
  if (!diagnosis) return null
  const tone = diagnosis.matches ? 'good' : 'bad'
  glow(diagnosis.points)
  draw('panel',
    numbered(diagnosis.line),
    diagnosis.wrong.map(cell => cell.point && [ring(place(cell.point), 'bad'), sign(place(cell.point), 'MA', cell.found.includes('black') && 'B')]),
    ring(place(point), diagnosis.matches ? 'good' : ''))
  return h('div.note.stack.why', {},
    h(`b.${tone}`, {}, `${diagnosis.matches ? 'It matches' : 'It does not match'} for ${colorName(diagnosis.color)} at ${point}.`),
    explanation(diagnosis))
}
