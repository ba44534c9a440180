import { defineElement } from '../../elements/shared/define.js';
import { FileForm, type FileFormOptions } from './file-form.js';

export type { FileForm };

const TAG = 'reversi-coach-files';

/** Makes the form that opens and saves games, for a screen to put in its template. */
export function createFileForm(options: FileFormOptions): FileForm {
  defineElement(TAG, FileForm);
  // Another copy of the coach may have defined the tag first.
  const Form = customElements.get(TAG) as typeof FileForm;
  return new Form(options);
}
