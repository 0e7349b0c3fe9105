import { t } from '@lingui/core/macro';
import { dequal } from 'dequal';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { isSameName } from '@/domain/search';
import { useUnitOwner } from '@/session/useUnit';
import { startDraft } from '@/shared/form/wizard/startDraft';
import { useViewHistory } from '@/shared/paths/useViewHistory';
import { askUser } from '@/shared/ui/dialogs/ChoiceDialog';
import { lastReport, reportDraft, reportName } from '@/widgets/report/reportStorage';
import { estimateOf } from './form/estimate';
import { restorePlanValues, type PlanValues } from './form/planForm';
import { planFormSchema } from './form/planFormSchema';
import { addAnswersToDraft } from './form/schemeAnswers';

interface Wizard {
  /** Changes when a plan is opened, which starts the wizard afresh. */
  key: number;
  /** What it starts from, unless there is a draft. */
  values?: PlanValues;
}

export interface Reading {
  values: PlanValues;
  /** False for a report that was reopened, which the service has already been told of. */
  isNew: boolean;
  /** False if the browser could not store it, and it has not been saved. */
  isKept: boolean;
}

interface OpenOptions {
  savedAs?: string;
  /** Shows the report at once, if the plan is complete. */
  toRead?: boolean;
  /** The plan has the draft's business and owner, so a draft with no costs loses nothing. */
  keepsPeople?: boolean;
  /** The plan is the draft with something added, so there is nothing to ask. */
  amendsDraft?: boolean;
}

/** What the report page is working on: the wizard, and the report that is being read, if any. */
export function useReportSession() {
  const owner = useUnitOwner();
  const navigate = useNavigate();
  const [wizard, setWizard] = useState<Wizard>(() => {
    addAnswersToDraft(owner);
    return { key: 0 };
  });
  const [hadDraft] = useState(() => reportDraft.read(owner) !== undefined);
  const [reading, setReading] = useState<Reading>();
  const [savedName, setSavedName] = useState(() => reportName.read(owner));
  const addToHistory = useViewHistory('report', () => setReading(undefined));

  function read(report: Reading) {
    setReading(report);
    void addToHistory(0, 1);
  }

  /** Also leaves the report's entry in the history, where the next Back would seem to do nothing. */
  function edit() {
    setReading(undefined);
    void navigate(-1);
  }

  function nameAs(name?: string, values?: PlanValues) {
    const named = name && values ? { name, business: values.business.name } : undefined;
    if (named) reportName.write(owner, named);
    else reportName.remove(owner);
    setSavedName(named);
  }

  /** Whether `values` may take the draft's place. Asks, unless nothing would be lost. */
  async function mayReplaceDraft(values: PlanValues, keepsPeople: boolean) {
    const draft = reportDraft.read(owner);
    const typed = draft && restorePlanValues(draft.values);
    const isKept = [values, wizard.values].some(
      (kept) => kept && dequal(typed, restorePlanValues(kept)),
    );
    if (!typed || isKept) return true;
    const keepsPast = typed.pastYears.length === 0 || dequal(typed.pastYears, values.pastYears);
    if (keepsPeople && keepsPast && estimateOf(typed).accounts.funding.cost.value === 0)
      return true;
    const choice = await askUser({
      title: t`Replace this draft?`,
      text: t`This will take the place of what you have typed. To keep that too, cancel and choose Save plan file.`,
      choices: [{ value: 'replace', label: t`Replace` }],
    });
    return choice === 'replace';
  }

  /** Puts a plan in the wizard. Resolves with false if the user keeps her draft instead. */
  async function open(
    values: PlanValues,
    { savedAs, toRead, keepsPeople = false, amendsDraft }: OpenOptions = {},
  ) {
    if (!amendsDraft && !(await mayReplaceDraft(values, keepsPeople))) return false;
    const isRead = toRead && planFormSchema.safeParse(values).success;
    // A report that is only being read is not unfinished work.
    if (isRead || !startDraft(reportDraft, owner, values)) reportDraft.remove(owner);
    setWizard({ key: wizard.key + 1, values });
    nameAs(savedAs, values);
    if (isRead) read({ values, isNew: false, isKept: true });
    else setReading(undefined);
    return true;
  }

  function generate(values: PlanValues) {
    const isKept = lastReport.write(owner, { generatedAt: new Date().toISOString(), values });
    // A draft that differs from the last report counts as unfinished, even by a field that it lacks.
    const draft = reportDraft.read(owner);
    if (draft) reportDraft.write(owner, { ...draft, values });
    read({ values: structuredClone(values), isNew: true, isKept });
  }

  function markSaved(name: string) {
    if (!reading) return;
    const isThis = (stored: { values: unknown }) =>
      dequal(restorePlanValues(stored.values), restorePlanValues(reading.values));
    const [draft, last] = [reportDraft.read(owner), lastReport.read(owner)];
    if (draft && isThis(draft)) reportDraft.write(owner, draft, { isSavedElsewhere: true });
    if (last && isThis(last))
      lastReport.write(owner, { ...last, savedAs: name }, { isSavedElsewhere: true });
    nameAs(name, reading.values);
    setWizard({ ...wizard, values: reading.values });
    setReading({ ...reading, isKept: true });
  }

  // Another business must not be offered the name of this one's saved report, and so replace it.
  const isSameBusiness = isSameName(savedName?.business, reading?.values.business.name);
  return {
    wizard,
    isStarted: hadDraft || wizard.values !== undefined,
    reading,
    savedAs: isSameBusiness ? savedName?.name : undefined,
    open,
    generate,
    markSaved,
    edit,
    forgetName: () => nameAs(),
  };
}
