// Drawing a picture to share. A canvas cannot be relied on to draw SVG or masks, so pictures are PNG.

import { failure, success, type Reply } from '../utils/core/reply'

export type Canvas = WechatMiniprogram.Canvas
type Pen = WechatMiniprogram.CanvasRenderingContext.CanvasRenderingContext2D
type Picture = ReturnType<Canvas['createImage']>

export const INK = '#24301f'

export interface Brush {
  pen: Pen
  box: (colour: string, x: number, y: number, width: number, height: number) => void
  write: (
    text: string,
    x: number,
    y: number,
    font: string,
    colour?: string,
    align?: Pen['textAlign'],
  ) => void
}

export function loadPicture(canvas: Canvas, path: string): Promise<Picture> {
  return new Promise((resolve, reject) => {
    const picture = canvas.createImage()
    picture.onload = () => resolve(picture)
    picture.onerror = () => reject(new Error(`The picture ${path} did not load`))
    picture.src = path
  })
}

/** Sizes the canvas, which also clears it. */
export function brushOn(canvas: Canvas, width: number, height: number): Brush {
  canvas.width = width
  canvas.height = height
  const pen = canvas.getContext('2d')
  return {
    pen,
    box(colour, ...rectangle) {
      pen.fillStyle = colour
      pen.fillRect(...rectangle)
    },
    write(text, x, y, font, colour = INK, align = 'center') {
      Object.assign(pen, { font: `${font} sans-serif`, fillStyle: colour, textAlign: align })
      pen.fillText(text, x, y)
    },
  }
}

/** Draws on the page's `#poster` canvas, and gives the path of the picture. */
export async function posterFile(
  page: { createSelectorQuery(): WechatMiniprogram.SelectorQuery },
  draw: (canvas: Canvas) => Promise<void>,
): Promise<Reply<string>> {
  const canvas = await new Promise<Canvas>((resolve) => {
    page
      .createSelectorQuery()
      .select('#poster')
      .node(({ node }) => resolve(node as Canvas))
      .exec()
  })
  try {
    await draw(canvas)
    const size = { destWidth: canvas.width, destHeight: canvas.height }
    return success((await wx.canvasToTempFilePath({ canvas, ...size })).tempFilePath)
  } catch {
    return failure('CANNOT_DRAW', 'The poster could not be drawn')
  }
}
