import { callAsPlayer } from '../../../services/player'
import { setTitle, toast } from '../../../ui/chrome'
import type { Emitted } from '../../../ui/events'
import { GATE, load } from '../../../ui/loading'
import { asPlayer } from '../../../ui/presentMe'
import { render } from '../../../ui/render'
import { open } from '../../../ui/routes'
import type { ClassAssignments } from '../../../utils/api/reports'
import { taskRowOf, type TaskRow } from '../../assignments/rows'
import { dayKey } from '../../../utils/core/calendar'
import { assignmentText } from '../../text/assignments'
import { groupCloudId } from '../../services/groups'
import { classText, homeworkText } from '../../text/index'

function rowsOf({ summary, assignments, pupils, now }: ClassAssignments): TaskRow[] {
  const { finishedOf, sizeOf } = assignmentText()
  return assignments.map((task) => {
    const row = taskRowOf(task, now)
    if (summary.role === 'pupil') return row
    return {
      ...row,
      about: `${homeworkText().dueOn(task.dueDay, dayKey(now))} · ${sizeOf(task.size)}`,
      badge: finishedOf(task.finished, pupils),
      isUrgent: task.finished < pupils,
    }
  })
}

/** A class's assignments. A shared card lands here, with the class's `code` for a newcomer. */
export default Component({
  properties: {},
  data: {
    ...GATE,
    t: assignmentText().list,
    classId: '',
    code: '',
    className: '',
    isTeacher: false,
    rows: [] as TaskRow[],
  },
  methods: {
    onLoad({ id = '', code = '' }: { id?: string; code?: string }): void {
      render(this, { classId: id, code })
    },
    async onShow(): Promise<void> {
      const t = assignmentText().list
      setTitle(t.title)
      render(this, { t })
      const { classId, code } = this.data
      const call = asPlayer(() => callAsPlayer('club', 'assignments', { classId }))
      await load(this, call, (list) => {
        const { name, role, hasGroup } = list.summary
        if (code && role !== 'pupil' && !hasGroup) void this.adoptGroup()
        return { className: name, isTeacher: role !== 'pupil', rows: rowsOf(list) }
      })
    },
    /** As with the class's own card, the group in which a teacher opens it becomes the class's. */
    async adoptGroup(): Promise<void> {
      const group = await groupCloudId()
      if (!group) return
      const reply = await callAsPlayer('club', 'join', { code: this.data.code, group })
      if (!reply.ok || !reply.data?.isOwnGroup) return
      toast(classText().join.groupBound)
      // Those who were waiting from the group now count.
      await this.onShow()
    },
    onOpen({ detail }: Emitted<{ id: string }>): void {
      if (this.data.isTeacher) open('report', { id: this.data.classId, assignment: detail.id })
      else open('quiz', { assignment: detail.id })
    },
    onAssign(): void {
      open('assign', { id: this.data.classId })
    },
    onJoin(): void {
      open('joinClass', { code: this.data.code, from: 'homework' })
    },
  },
})
