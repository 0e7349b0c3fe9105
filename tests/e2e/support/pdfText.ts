import { execFileSync } from 'node:child_process';

/** The text of a PDF, by Poppler, with runs of spaces made one. A form feed ends each page. */
export const pdfText = (pdf) =>
  execFileSync('pdftotext', ['-layout', '-', '-'], { input: pdf }).toString().replace(/ +/g, ' ');
