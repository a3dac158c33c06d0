// What the history and the statistics say of where their games are kept.

export const keeping = {
  guest: '这些记录只在这部手机上，家长同意后才会存到云端。',
  unreached: '连不上网络，只看了这部手机上的记录。',
}

export function gamesKept(most: number): string {
  return `没存到云端的对局，手机上最多留 ${most} 局。再多时，最早的只保留战绩。`
}

export function gamesDropped(count: number): string {
  return `为了腾出空间，最早的 ${count} 局已删去记录和回放。它们仍算在这部手机的「我的战绩」里。`
}

export function countedHere(count: number): string {
  return `最早的 ${count} 局只剩战绩，不能存到云端，所以只在这部手机上计入。`
}

export function tablesKept(most: number): string {
  return `实体对局只保留最近 ${most} 桌。`
}
