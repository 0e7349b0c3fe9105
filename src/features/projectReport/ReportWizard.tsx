import { t } from '@lingui/core/macro';
import { Box } from '@mui/material';
import { useState, type Ref } from 'react';
import { useUnitOwner } from '@/session/useUnit';
import { Wizard } from '@/shared/form/wizard/Wizard';
import { CardsSkeleton } from '@/shared/ui/feedback/Skeletons';
import { reportDraft } from '@/widgets/report/reportStorage';
import { LiveEstimate } from './estimate/LiveEstimate';
import { reportSchema, type TypedReport } from './form/reportForm';
import { useAnswersFromDraft } from './form/schemeAnswers';
import { BLANK_REPORT } from './form/typedReport';
import { reportSteps } from './steps/reportSteps';

interface Props {
  /** What to start from if there is no draft. Undefined while that is loading. */
  values?: TypedReport;
  isHidden: boolean;
  ref: Ref<() => TypedReport>;
  onGenerate: (values: TypedReport) => void;
}

function Aside({ isHidden }: Pick<Props, 'isHidden'>) {
  useAnswersFromDraft();
  return !isHidden && <LiveEstimate />;
}

export function ReportWizard({ values, isHidden, ref, onGenerate }: Props) {
  const owner = useUnitOwner();

  const [hasDraft] = useState(() => reportDraft.read(owner) !== undefined);
  const startWith = hasDraft ? undefined : values;
  if (!hasDraft && !startWith) return <CardsSkeleton />;

  // Hidden, not unmounted, so that Edit keeps the values even if no draft can be saved.
  return (
    <Box hidden={isHidden}>
      <Wizard
        ref={ref}
        label={t`Project report`}
        submitLabel={t`Generate report`}
        steps={reportSteps}
        schema={reportSchema}
        initial={BLANK_REPORT}
        startWith={startWith}
        draft={reportDraft}
        keepsDraft
        owner={owner}
        aside={<Aside isHidden={isHidden} />}
        onSubmit={(_parsed, _id, typed) => onGenerate(typed)}
      />
    </Box>
  );
}
