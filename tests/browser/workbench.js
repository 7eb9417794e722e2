// Starts `katachi serve` in a folder, and headless Chromium on it.
const {execFileSync, spawn} = require('node:child_process')
const {once} = require('node:events')
const {readFileSync} = require('node:fs')
const {resolve} = require('node:path')
const {createInterface} = require('node:readline')
const sgf = require('@sabaki/sgf')
const {chromium} = require('playwright-core')

const COLUMNS = 'ABCDEFGHJKLMNOPQRST'
const PATIENCE_MILLISECONDS = Number(process.env.PATIENCE ?? 120) * 1000

/** @param {string} program @param {string[]} words after `serve` */
async function startServer(program, words) {
  const server = spawn(program, ['serve', '--port', '0', ...words], {stdio: ['ignore', 'pipe', 'ignore']})
  process.on('exit', () => server.kill())
  for await (const address of createInterface(server.stdout))
    return {address, stop: () => server.kill() && once(server, 'exit')}
  throw new Error('katachi serve printed no address')
}

/** $CHROMIUM names the browser, if `chromium` is not on the PATH. It can look up no host. */
const startBrowser = () =>
  chromium.launch({
    executablePath: process.env.CHROMIUM ?? execFileSync('sh', ['-c', 'command -v chromium'], {encoding: 'utf8'}).trim(),
    args: ['--disable-gpu', '--disable-quic', '--disable-sync', '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  })

/** The page, in a player's terms. */
class Workbench {
  /** Script errors, and requests to anywhere but the server. @type {string[]} */
  faults = []

  /** @param {import('playwright-core').Page} page @param {string} address */
  constructor(page, address) {
    Object.assign(this, {page, address})
    page.setDefaultTimeout(PATIENCE_MILLISECONDS)
    page.on('pageerror', error => this.faults.push(error.stack))
    page.on('request', request => request.url().startsWith(address) || this.faults.push(request.url()))
    page.on('dialog', dialog => dialog.accept())
  }

  async open() {
    await this.page.goto(this.address)
    await this.sees('#status', 'move')
  }

  /** Waits until it is there. @param {string} selector @param {string | RegExp} [hasText] */
  async sees(selector, hasText) {
    const found = this.page.locator(selector, {hasText}).first()
    await found.waitFor()
    return found
  }

  /** @param {string} selector @param {string | RegExp} [hasText] */
  loses(selector, hasText) {
    return this.page.locator(selector, {hasText}).first().waitFor({state: 'hidden'})
  }

  /** @param {number} number */
  atMove(number) {
    return this.sees('#status', new RegExp(`move ${number}\\b`))
  }

  /** @param {string} name */
  press(name) {
    const within = this.page.locator('body:not(:has(dialog)), dialog')
    return within.getByRole('button', {name, exact: true}).click()
  }

  /** @param {string} name */
  tab(name) {
    return this.page.click(`#tab-${name}`)
  }

  /** @param {string} selector of a board or a picture @param {number} x @param {number} y @returns {Promise<number[]>} */
  pixel(selector, x, y) {
    return this.page.locator(selector).evaluate((element, place) => {
      element.scrollIntoView({block: 'nearest'})
      const at = new DOMPoint(...place).matrixTransform(element.getScreenCTM())
      return [at.x, at.y]
    }, [x, y])
  }

  /** @param {string} point */
  async pixelOf(point) {
    const lines = (await this.page.locator('#board .coordinate').count()) / 2
    return this.pixel('#board', COLUMNS.indexOf(point[0]), lines - Number(point.slice(1)))
  }

  /** @param {string} point */
  async click(point) {
    await this.page.mouse.click(...(await this.pixelOf(point)))
  }

  /** @param {string} from @param {string} to */
  async drag(from, to) {
    await this.page.mouse.move(...(await this.pixelOf(from)))
    await this.page.mouse.down()
    await this.page.mouse.move(...(await this.pixelOf(to)))
    await this.page.mouse.up()
  }

  /** Through the real clipboard. @param {string} text */
  async paste(text) {
    await this.page.evaluate(pasted => {
      document.activeElement.blur()
      return navigator.clipboard.writeText(pasted)
    }, text)
    await this.page.keyboard.press('Control+v')
  }

  /** @param {string} text a game or a diagram @param {number} [move] at which it opens */
  async setUp(text, move = 0) {
    await this.paste(text)
    await this.atMove(move)
  }

  /** As the desktop drops a file. @param {string} path */
  async drop(path) {
    const session = await this.page.context().newCDPSession(this.page)
    const data = {items: [], files: [resolve(path)], dragOperationsMask: 1}
    for (const type of ['dragEnter', 'dragOver', 'drop']) await session.send('Input.dispatchDragEvent', {type, x: 300, y: 300, data})
  }

  /** As on coming back from another program. */
  comeBack() {
    return this.page.evaluate(() => window.dispatchEvent(new Event('focus')))
  }

  /** Holds a route's requests back. @param {string} route @returns {Promise<() => void>} what lets them through */
  async hold(route) {
    let release
    const released = new Promise(done => (release = done))
    await this.page.route(`**/api/${route}`, request => released.then(() => request.continue()).catch(() => {}))
    return release
  }

  /** Waits until the pattern's source fits. @param {RegExp} wanted */
  sourceFits(wanted) {
    return this.page.waitForFunction(fit => fit.test(document.querySelector('.editor textarea').value), wanted)
  }
}

/** A file's first game by an independent reader. @param {string} file @returns {Object[]} the properties along its main line */
function mainLine(file) {
  const line = []
  for (let [node] = sgf.parse(readFileSync(file, 'utf8').match(/\(.*\)/s)[0]); node; [node] = node.children) line.push(node.data)
  return line
}

module.exports = {mainLine, startBrowser, startServer, Workbench}
