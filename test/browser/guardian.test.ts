import { startStage, type Phone, type Stage } from './support'

let stage: Stage
beforeAll(async () => {
  stage = await startStage()
})
afterAll(() => stage.close())

async function typePin(phone: Phone): Promise<void> {
  for (const digit of '2468') await phone.tap(`digit-${digit}`)
}

test('in quiet hours the rest screen covers any page, until the guardian grants more time', async () => {
  const phone = await stage.openPhone({
    page: 'pages/me/index',
    width: 320,
    height: 568,
    touch: true,
  })
  const time = Date.parse('2030-01-07T22:00:00+08:00')
  const body = JSON.stringify({ action: 'set', time, frozen: false })
  await fetch(`${stage.url}/clock`, { method: 'POST', body })
  await phone.tap('open-guardian')
  await typePin(phone)
  await typePin(phone)
  for (const control of ['switch-quiet', 'save']) await phone.tap(control)
  await phone.find('grant-15').waitFor()

  const gallery = 'games/pages/gallery/index'
  await phone.restart({ page: gallery })
  // Until the cloud has answered, the phone goes by the real time, which may be in quiet hours too.
  await phone.find('come-back').getByText('明天').waitFor()
  expect(await phone.text('come-back')).toBe('明天 7:00 再见')
  const { x, y } = (await phone.find('wx-back').boundingBox())!
  await phone.page.touchscreen.tap(x + 20, y + 20)
  await phone.page.touchscreen.tap(160, 400)
  await phone.find('come-back').waitFor()
  // The second tap falls on the next page's 0.
  await phone.doubleTap('open-guardian', 100)
  await typePin(phone)
  await phone.tap('grant-15')
  await phone.tap('wx-back')
  await phone.find('search').waitFor()
  expect(await phone.has('sheet-close')).toBe(false)
  expect(await phone.pages()).toEqual([gallery])
  expect(phone.errors).toEqual([])
})
