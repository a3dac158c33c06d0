import { perInstance } from '../../ui/instances'
import { isHasty, type Touch } from '../../ui/taps'

const meanings = perInstance<{ meaning: string; since: number }>()

/** It ignores the second half of a double tap, wherever the first fell. See `ui/taps.ts`. */
export default Component({
  properties: {
    label: String,
    primary: Boolean,
    /** For what cannot be undone. */
    danger: Boolean,
    disabled: Boolean,
    /** The question that it answers, if that can change under the finger. A new one must be read first. */
    about: String,
    /** For a harmless step that people drum on. */
    repeats: Boolean,
    testid: String,
  },
  observers: {
    'about, label, disabled'(about: string, label: string, disabled: boolean): void {
      const meaning = [about, label, disabled].join()
      if (about && meaning !== meanings.get(this)?.meaning)
        meanings.set(this, { meaning, since: Date.now() })
    },
  },
  methods: {
    onTap(touch: Touch): void {
      const { disabled, repeats } = this.data
      if (disabled || (isHasty(touch, meanings.get(this)?.since) && !repeats)) return
      this.triggerEvent('press')
    },
  },
})
