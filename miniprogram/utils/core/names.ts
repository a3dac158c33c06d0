/** Numbers the names that occur more than once. The number leads, so that cutting a name short spares it. */
export function toldApart(names: readonly string[]): string[] {
  return names.map((name, at) => {
    const isShared = names.indexOf(name) !== names.lastIndexOf(name)
    const earlier = names.slice(0, at).filter((other) => other === name)
    return isShared ? `(${earlier.length + 1}) ${name}` : name
  })
}
