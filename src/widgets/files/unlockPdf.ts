import { PDF } from '@libpdf/core';
import { t } from '@lingui/core/macro';
import { askForPassword } from '@/shared/form/askForPassword';
import { ApiError } from '@/shared/http/failure';

async function openWithPassword(name: string, bytes: Uint8Array, wasWrong = false): Promise<PDF> {
  const password = await askForPassword({
    text: t`Others cannot open “${name}” as it is. An unlocked copy will be sent, and the password stays on this device.`,
    submitLabel: t`Unlock and send`,
    wasWrong,
  });
  if (!password) throw new ApiError('refused', t`“${name}” needs its password.`);
  const pdf = await PDF.load(bytes, { credentials: password });
  return pdf.isAuthenticated ? pdf : openWithPassword(name, bytes, true);
}

/** A copy that opens without a password. A PDF that only forbids changes is returned as it is. */
export async function unlockPdf(file: File): Promise<File> {
  const { name } = file;
  const bytes = new Uint8Array(await file.arrayBuffer());
  const { isEncrypted, isAuthenticated } = await PDF.load(bytes).catch(() => {
    throw new ApiError(
      'refused',
      t`“${name}” is damaged, or locked in a way that cannot be undone here. Print it to a new PDF, and send that.`,
    );
  });
  if (!isEncrypted || isAuthenticated) return file;
  const pdf = await openWithPassword(name, bytes);
  pdf.removeProtection({ ignorePermissions: true });
  // Compressing calls `toReversed`, which Chrome 109 lacks. What was compressed stays so.
  const unlocked = await pdf.save({ compressStreams: false });
  return new File([new Uint8Array(unlocked)], name, { type: 'application/pdf' });
}
