const pickers = [...document.querySelectorAll<HTMLInputElement>('[type=color]')];

/** Only what the visitor picked, so that it outlasts a change of edition and the rest follows the edition. */
const picked = new Map<string, string>();

export const pickedColours = (): [name: string, value: string][] => [...picked];

export function showColours(defaults: Record<string, string>): void {
  for (const picker of pickers) picker.value = picked.get(picker.name) ?? defaults[picker.name];
}

export function forgetColours(): void {
  picked.clear();
}

export function rememberColours(): void {
  for (const picker of pickers) picker.addEventListener('input', () => picked.set(picker.name, picker.value));
}
