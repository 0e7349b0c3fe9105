import { t } from '@lingui/core/macro';
import { dequal } from 'dequal';
import { useState } from 'react';
import { useUnitOwner } from '@/session/useUnit';
import { startDraft } from '@/shared/form/wizard/draft';
import { askUser } from '@/shared/ui/dialogs/ChoiceDialog';
import { reportSchema, type TypedReport } from './form/reportForm';
import { lastReport, reportDraft } from './form/reportStorage';
import { restoreReport } from './form/typedReport';

interface Run {
  /** Each run is a new wizard. */
  number: number;
  /** What it starts from, unless there is a draft. */
  values?: TypedReport;
  savedAs?: string;
}

/** What the report page is working on: the wizard's run, and the report that is being read, if any. */
export function useReportSession() {
  const owner = useUnitOwner();
  const [run, setRun] = useState<Run>({ number: 0 });
  const [reading, setReading] = useState<{ values: TypedReport; isNew: boolean }>();

  /** Whether `values` may take the draft's place. Asks, unless nothing would be lost. */
  async function mayReplaceDraft(values: TypedReport) {
    const draft = reportDraft.read(owner);
    const typed = draft && restoreReport(draft.values);
    const isKept = [values, run.values].some((kept) => kept && dequal(typed, restoreReport(kept)));
    if (!typed || isKept) return true;
    const choice = await askUser({
      title: t`Replace this draft?`,
      text: t`This will take the place of what you have typed. To keep that too, cancel and choose Save plan file.`,
      choices: [{ value: 'replace', label: t`Replace` }],
    });
    return choice === 'replace';
  }

  /** Puts a plan in the wizard. A saved report that is complete is shown at once. */
  async function open(values: TypedReport, savedAs?: string) {
    if (!(await mayReplaceDraft(values))) return;
    if (!startDraft(reportDraft, owner, values)) reportDraft.remove(owner);
    setRun({ number: run.number + 1, values, savedAs });
    const isReadable = savedAs !== undefined && reportSchema.safeParse(values).success;
    setReading(isReadable ? { values, isNew: false } : undefined);
  }

  function generate(values: TypedReport) {
    lastReport.write(owner, { generatedAt: new Date().toISOString(), values });
    setReading({ values: structuredClone(values), isNew: true });
  }

  return {
    run,
    reading,
    open,
    generate,
    edit: () => setReading(undefined),
    markSaved: (savedAs: string) => setRun({ ...run, savedAs, values: reading?.values }),
  };
}
