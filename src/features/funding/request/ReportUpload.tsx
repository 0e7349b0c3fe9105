import { Link, Typography } from '@mui/material';
import { useWatch } from 'react-hook-form';
import { Link as RouterLink } from 'react-router-dom';
import { UploadInput } from '@/resources/document/UploadInput';
import { useUnit } from '@/session/useUnit';
import type { TypedRequest } from './requestForm';

export function ReportUpload() {
  const { paths } = useUnit();
  const isAttached = useWatch<TypedRequest, 'dpr'>({ name: 'dpr' }) !== '';
  return (
    <>
      {!isAttached && (
        <Typography color="textSecondary">
          Banks and investors ask for a detailed project report (DPR). Attach yours, or{' '}
          <Link component={RouterLink} to={paths.projectReport} underline="always">
            create one
          </Link>
          .
        </Typography>
      )}
      <UploadInput name="dpr" label="Project report" />
    </>
  );
}
