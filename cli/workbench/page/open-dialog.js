// The dialog behind Open: the folder's games by name, player or date, and text or a file from elsewhere.
import {call, Task} from './api.js'
import {ask, fill, h, hint} from './dom.js'
import {openRecord, openUpload, players, takeBoard} from './files.js'
import {folder, refreshFolder} from './folder.js'
import {chooser} from './lists.js'

const TYPING_MILLISECONDS = 200
const FOUND = 'found '

const finding = new Task('Looking through the games')

/** @param {Object} game an entry of record/find @param {number} index */
const foundRow = (game, index) =>
  h('li', {}, h('button.item', {value: FOUND + index},
    h('span.grow', {}, players(game), h('small', {}, [game.date, game.event, game.file].filter(Boolean).join(' · ')))))

/** @param {{file: string, index?: number, number?: number}} game an entry of record/find */
const openFound = async ({file, index, number}) =>
  number === undefined ? openRecord({file}, index) : takeBoard({...(await call('games/record', {number})), name: file})

export async function openDialog() {
  await refreshFolder()
  const {records} = folder
  const [filter, list] = chooser(records, 'Find a game by file, player or date')
  let found = []
  let timer

  async function find() {
    const words = filter.value
    const answer = await finding.run('record/find', {words})
    if (!answer || words !== filter.value || (!answer.games.length && list.children.length)) return
    found = answer.games
    fill(list, found.map(foundRow), (answer.more || !found.length) && h('li.item.faint', {}, found.length ? 'and more' : 'No game fits.'))
  }

  filter.addEventListener('input', () => {
    clearTimeout(timer)
    if (filter.value.trim()) timer = setTimeout(find, TYPING_MILLISECONDS)
  })
  const text = h('textarea', {rows: 4, 'aria-label': 'SGF or a diagram', placeholder: 'Paste SGF or a $$ diagram here'})
  const upload = h('input', {type: 'file', 'aria-label': 'A file from elsewhere', onchange: () => upload.closest('dialog').close('upload')})
  const listed = records.length || folder.index ? [filter, list] : hint(`There are no games in ${folder.folder} yet.`)
  const answer = await ask('Open a game', [listed, text, upload], ['Open'])
  clearTimeout(timer)
  finding.cancel()
  if (answer === 'upload') await openUpload(upload.files[0])
  else if (answer === 'Open') await openRecord({text: text.value})
  else if (answer.startsWith(FOUND)) await openFound(found[answer.slice(FOUND.length)])
  else if (answer) await openRecord({file: records[answer]})
}
