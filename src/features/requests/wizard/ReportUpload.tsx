import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { useUnit } from '@/session/useUnit';
import { UploadInput } from '@/widgets/files/UploadInput';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';

export function ReportUpload() {
  const { paths } = useUnit();
  const isAttached = useWatch<TypedRequest, 'dpr'>({ name: 'dpr' }) !== '';
  return (
    <>
      {!isAttached && (
        <Typography color="textSecondary">
          <Trans>
            Banks and investors ask for a detailed project report (DPR). Attach yours, or{' '}
            <Link component={RouterLink} to={paths.projectReport} underline="always">
              create one
            </Link>
            .
          </Trans>
        </Typography>
      )}
      <UploadInput
        name="dpr"
        label={t`Project report`}
        chooseLabel={t`Choose project report`}
        deleteLabel={t`Delete project report`}
      />
    </>
  );
}
