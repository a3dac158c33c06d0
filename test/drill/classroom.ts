// A class: its teacher's imports, assignments and reports, and its pupils' comings and goings.

import type { DraftSummary } from '../../miniprogram/utils/api/importing'
import { dayKey } from '../../miniprogram/utils/core/calendar'
import { range } from '../../miniprogram/utils/core/lists'
import { study } from './learning'
import { tolerating, type Phone } from './phone'

const IMPORTED = 4
const ASSIGNED = 3
const rosterName = ({ number }: Phone) => `学号${number}`

export class Classroom {
  id = ''
  private code = ''
  private imports = 0
  private readonly assignments: string[] = []
  private readonly pupils: Phone[] = []

  constructor(readonly teacher: Phone) {}

  async found() {
    const { teacher } = this
    const input = { name: '三年二班', request: teacher.newRequest() }
    const { id, code } = (await teacher.call('club', 'create', input))!
    Object.assign(this, { id, code })
    const where = { people: teacher.openid }
    teacher.claim('the number of classes', { collection: 'classes', where, expected: 1 })
  }

  async apply(pupil: Phone) {
    Object.assign(pupil, { classId: this.id, hasApplied: true })
    this.pupils.push(pupil)
    this.claimPlace(pupil, 'class place', 'people', 1)
    await pupil.call('club', 'join', { code: this.code, roster: rosterName(pupil) })
  }

  async admitEveryone() {
    const { teacher, id: classId } = this
    for (const { id: member, roster } of (await teacher.call('club', 'roster', { classId }))
      .waiting) {
      await teacher.call('club', 'admit', { classId, member })
      const pupil = this.pupils.find((each) => rosterName(each) === roster)!
      if (pupil.classId === classId) this.claimPlace(pupil, 'class seat', 'members.player', 1)
    }
  }

  async attend(pupil: Phone) {
    const [task] = await pupil.call('club', 'homework', {})
    if (!task) return
    await study(pupil, { kind: 'assignment', assignment: task.id }, ASSIGNED)
    if (pupil.chance(0.3))
      await pupil.call('club', 'board', { type: 'weekly_exp', classId: this.id })
  }

  async leave(pupil: Phone) {
    pupil.classId = ''
    await pupil.call('club', 'leave', { classId: this.id })
    // The claims about their marks stand, since those outlast leaving.
    this.claimPlace(pupil, 'class place', 'waiting.player', 0)
    this.claimPlace(pupil, 'class seat', 'members.player', 0)
  }

  /** From the bank, or from a set that is imported first. */
  async assign(isImported: boolean) {
    const { teacher, id: classId, assignments } = this
    const source = isImported
      ? ({ kind: 'set', set: await this.importSet(), from: 0 } as const)
      : { kind: 'skills' as const, skills: ['math.area', 'math.time'], grade: 3 as const }
    const request = teacher.newRequest()
    const input = { classId, request, source, count: ASSIGNED, dueDay: dayKey(teacher.now) + 3 }
    assignments.push((await teacher.call('adventure', 'assign', input)).id)
    const read = (found: any[]) => found.map(({ _id }) => _id).sort()
    const expected = [...assignments].sort()
    teacher.claim('assignments', { collection: 'assignments', where: { classId }, read, expected })
  }

  /** While no pupil is at work, each report must agree with the verdicts that they were given. */
  async checkReports() {
    const { teacher, id: classId } = this
    for (const assignment of this.assignments) {
      const report = await teacher.call('club', 'assignmentReport', { classId, assignment })
      for (const pupil of this.pupils.filter((each) => each.classId === classId)) {
        const row = report.pupils.find(({ roster }) => roster === rosterName(pupil))
        const marks = pupil.marks.get(assignment) ?? ''
        teacher.ledger.check(
          `${pupil.openid}: the report's row for ${assignment}`,
          [row?.answered, row?.right],
          [marks.length, marks.replaceAll('0', '').length],
        )
      }
    }
  }

  private claimPlace(pupil: Phone, subject: string, field: string, expected: number) {
    const where = { _id: this.id, [field]: pupil.openid }
    pupil.claim(subject, { collection: 'classes', where, expected })
  }

  private async importSet(): Promise<string> {
    const { teacher, id: classId } = this
    const lesson = ++this.imports
    const stems = range(IMPORTED).map((n) => `第${lesson}课：${n}加一是几？`)
    const text = stems.map((stem, n) => `${n + 1}. ${stem}\nA. ${n + 1}\nB. ${n + 5}\n答案：A`)
    const { id: draftId } = await this.send(text.join('\n'))
    const labels = { name: `第${lesson}课`, subject: 'math', grade: 3, difficulty: 'easy' } as const
    let draft = await teacher.call('importQuestions', 'confirm', { draftId, labels })
    while (draft.counts.ready > 0)
      draft = await teacher.call('importQuestions', 'step', { draftId })
    await teacher.call('importQuestions', 'discard', { draftId })

    const { setId } = draft
    teacher.ledger.check(`The count added to ${setId}`, draft.counts.added, IMPORTED)
    teacher.claim(`the set ${setId}`, {
      collection: 'setQuestions',
      where: { setId },
      read: (found) => found.sort((a, b) => a.order - b.order).map((row) => row.question.stem),
      expected: stems,
    })
    teacher.claim("the sets' sizes", {
      collection: 'sets',
      where: { classId },
      read: (found) => found.map(({ size }) => size),
      expected: range(lesson).map(() => IMPORTED),
    })
    return setId
  }

  /** Pasted or as a file. The local cloud keeps files in memory, so a crash asks for it again. */
  private async send(text: string): Promise<DraftSummary> {
    const { teacher, id: classId } = this
    const source = { classId, request: teacher.newRequest() }
    if ((teacher.number + this.imports) % 2 === 0)
      return teacher.call('importQuestions', 'paste', { ...source, text })
    const file = { ...source, fileName: 'lesson.txt' }
    const { draftId, cloudPath } = await teacher.call('importQuestions', 'expectFile', file)
    await teacher.network.cloud.send({ kind: 'upload', cloudPath, text, openid: teacher.openid })
    const read = teacher.call('importQuestions', 'read', { draftId })
    return (await read.catch(tolerating('NO_UPLOAD'))) ?? this.send(text)
  }
}
