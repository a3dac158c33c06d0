/** What `work` gives, or undefined once it has taken `ms`. The work itself goes on. */
export function within<T>(ms: number, work: Promise<T>): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => resolve(undefined), ms)
    work.finally(() => clearTimeout(timer)).then(resolve, reject)
  })
}
