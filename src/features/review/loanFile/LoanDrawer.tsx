import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Button, Paper, Typography } from '@mui/material';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { formatRupees } from '@/domain/money';
import { useReviewedFile } from '@/resources/loanFile/useReviewedFile';
import type { WorkItem } from '@/resources/work/workItem';
import { useUnit } from '@/session/useUnit';
import { useOriginState } from '@/shared/paths/useOrigin';
import { describeAsked } from '@/widgets/loanFile/describeAsked';
import { describeStep } from '@/widgets/loanFile/describeEvent';
import { FileRequest } from '@/widgets/loanFile/FileRequest';

/** In a loan's drawer: where its file stands, the way there and, after `children`, the request as it now is. */
export function LoanDrawer({ item, children }: { item: WorkItem; children: ReactNode }) {
  const { paths } = useUnit();
  const state = useOriginState();
  const { file } = useReviewedFile(item);
  const { loanSought } = file.sought;
  const asked = describeAsked({ ...file.sought, ...file.purpose });
  const latest = file.progress.steps.at(-1);
  return (
    <>
      <Paper sx={{ p: 2, display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1.5 }}>
        <Box sx={{ flex: '1 1 220px' }}>
          {loanSought && (
            <Typography sx={{ fontWeight: 600 }}>
              {t`Loan sought`}: {formatRupees(loanSought)}
            </Typography>
          )}
          {asked && <Typography>{asked}</Typography>}
          <Typography>
            {latest
              ? describeStep(latest)
              : t`Ask for documents, write to the applicant and follow the loan to disbursal.`}
          </Typography>
        </Box>
        <Button
          variant="outlined"
          component={Link}
          to={paths.loanReview(item.identifier)}
          state={state}
        >
          <Trans>Open the loan file</Trans>
        </Button>
      </Paper>
      {children}
      <FileRequest file={file} />
    </>
  );
}
