import { t } from '@lingui/core/macro';
import { dequal } from 'dequal';
import { useState } from 'react';
import { isSameName } from '@/domain/search';
import { useUnitOwner } from '@/session/useUnit';
import { startDraft } from '@/shared/form/wizard/draft';
import { askUser } from '@/shared/ui/dialogs/ChoiceDialog';
import { lastReport, reportDraft } from '@/widgets/report/reportStorage';
import { reportSchema, type TypedReport } from './form/reportForm';
import { addAnswersToDraft } from './form/schemeAnswers';
import { estimateSoFar, restoreReport } from './form/typedReport';

interface Wizard {
  /** Changes when a plan is opened, which starts the wizard afresh. */
  key: number;
  /** What it starts from, unless there is a draft. */
  values?: TypedReport;
  savedAs?: string;
}

interface OpenOptions {
  savedAs?: string;
  /** Shows the report at once, if the plan is complete. */
  toRead?: boolean;
  /** The plan has the draft's business and owner, so a draft with no costs loses nothing. */
  keepsPeople?: boolean;
}

/** What the report page is working on: the wizard, and the report that is being read, if any. */
export function useReportSession() {
  const owner = useUnitOwner();
  const [wizard, setWizard] = useState<Wizard>(() => {
    addAnswersToDraft(owner);
    return { key: 0 };
  });
  const [reading, setReading] = useState<{ values: TypedReport; isNew: boolean }>();

  /** Whether `values` may take the draft's place. Asks, unless nothing would be lost. */
  async function mayReplaceDraft(values: TypedReport, keepsPeople: boolean) {
    const draft = reportDraft.read(owner);
    const typed = draft && restoreReport(draft.values);
    const isKept = [values, wizard.values].some(
      (kept) => kept && dequal(typed, restoreReport(kept)),
    );
    if (!typed || isKept || (keepsPeople && estimateSoFar(typed).financing.cost === 0)) return true;
    const choice = await askUser({
      title: t`Replace this draft?`,
      text: t`This will take the place of what you have typed. To keep that too, cancel and choose Save plan file.`,
      choices: [{ value: 'replace', label: t`Replace` }],
    });
    return choice === 'replace';
  }

  /** Puts a plan in the wizard. Resolves with false if the user keeps her draft instead. */
  async function open(
    values: TypedReport,
    { savedAs, toRead, keepsPeople = false }: OpenOptions = {},
  ) {
    if (!(await mayReplaceDraft(values, keepsPeople))) return false;
    const isRead = toRead && reportSchema.safeParse(values).success;
    // A report that is only being read is not unfinished work.
    if (isRead || !startDraft(reportDraft, owner, values)) reportDraft.remove(owner);
    setWizard({ key: wizard.key + 1, values, savedAs });
    setReading(isRead ? { values, isNew: false } : undefined);
    return true;
  }

  function generate(values: TypedReport) {
    // Another business must not be offered the name of this one's saved report, and so replace it.
    if (!isSameName(values.business.name, wizard.values?.business.name))
      setWizard({ ...wizard, savedAs: undefined });
    lastReport.write(owner, { generatedAt: new Date().toISOString(), values });
    // A draft that differs from the last report counts as unfinished, even by a field that it lacks.
    const draft = reportDraft.read(owner);
    if (draft) reportDraft.write(owner, { ...draft, values });
    setReading({ values: structuredClone(values), isNew: true });
  }

  return {
    wizard,
    reading,
    open,
    generate,
    edit: () => setReading(undefined),
    markSaved: (savedAs: string) => setWizard({ ...wizard, savedAs, values: reading?.values }),
  };
}
