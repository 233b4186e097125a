// What a person does on the page, and what they see there.

export class Visitor {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  async inNewTab() {
    return new Visitor(await this.page.context().newPage(), this.url);
  }

  async arrive() {
    await this.page.goto(this.url);
    await this.page.locator('.status h2').waitFor();
  }

  /** Starts a game from the dialog that greets a newcomer. */
  async start(choices) {
    await this.arrive();
    for (const [name, value] of Object.entries(choices)) {
      const input = this.page.locator(`dialog [name=${name}]`);
      if (typeof value === 'number') await input.fill(String(value));
      else await input.and(this.page.locator(`[value="${value}"]`)).check();
    }
    await this.submit();
  }

  async submit() {
    await this.page.click('dialog .primary');
    await this.page.locator('dialog').waitFor({ state: 'detached' });
  }

  async follow(fields) {
    await this.page.goto(`${this.url}#${new URLSearchParams(fields)}`);
    await this.page.waitForFunction((fen) => sessionStorage.match?.includes(fen), fields.fen);
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  async click(...squares) {
    for (const name of squares) await this.square(name).click();
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  press(name) {
    return this.button(name).click();
  }

  /** Clicks a move that is given in coordinates. */
  async gesture(id) {
    const [, from, to, target, promotion] = id.match(
      /^(..)(\w\d)?E?(?:\/(..)(?:\w\d|E))?([qrbn])?$/,
    );
    await this.click(from, target ?? to);
    if (target) await this.page.click(`[data-option^="${promotion ? id.slice(0, -1) : id}"]`);
    if (promotion) await this.page.click(`[data-option=${promotion.toUpperCase()}]`);
  }

  async play(ids) {
    for (const id of ids.split(' ')) {
      const plies = (await this.moves()).length;
      await this.gesture(id);
      await this.seePly(plies + 1);
    }
  }

  async type(text) {
    await this.page.fill('.navigation input', text);
    await this.page.keyboard.press('Enter');
  }

  moves() {
    return this.page.locator('.moves button').allTextContents();
  }

  seePly(ply) {
    return this.page.locator(`[data-ply="${ply}"][aria-current]`).waitFor();
  }

  see(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** Such as `Ra1 kg8`, in alphabetical order. */
  async men() {
    const read = (cells) => cells.map(({ dataset }) => dataset.man + dataset.square);
    const men = await this.page.locator('[data-square]:has(.man:not(.effect))').evaluateAll(read);
    return men.sort().join(' ');
  }

  async marked(mark) {
    const read = (cells) => cells.map(({ dataset }) => dataset.square);
    return (await this.page.locator(`[data-marks~=${mark}]`).evaluateAll(read)).sort().join(' ');
  }
}
