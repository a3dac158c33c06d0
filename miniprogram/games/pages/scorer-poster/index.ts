import { loadTable } from '../../services/scorerTables'
import { posterFile } from '../../../ui/canvas'
import { setTitle } from '../../../ui/chrome'
import { GATE, load } from '../../../ui/loading'
import { render } from '../../../ui/render'
import { sharePicture } from '../../../ui/share'
import { drawPoster } from '../../scorer/drawPoster'
import { scorerText } from '../../scorer/text'

export default Component({
  properties: {},
  data: {
    ...GATE,
    t: scorerText().poster,
    table: '',
    picture: '',
  },
  methods: {
    onLoad({ id = '' }: { id?: string }): void {
      setTitle(scorerText().poster.title)
      render(this, { t: scorerText().poster, table: id })
    },
    async onReady(): Promise<void> {
      const table = loadTable(this.data.table).value
      if (!table) return render(this, { status: 'NOT_FOUND' })
      const drawing = posterFile(this, (canvas) => drawPoster(canvas, table))
      await load(this, drawing, (picture) => ({ picture }))
    },
    onShare(): void {
      sharePicture(this.data.picture)
    },
  },
})
