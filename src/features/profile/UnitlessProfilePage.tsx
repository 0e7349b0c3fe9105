import { Trans } from '@lingui/react/macro';
import { Button, Stack } from '@mui/material';
import { Link, Navigate } from 'react-router-dom';
import { useDefaultUnit } from '@/session/useDefaultUnit';
import { paths } from '@/shared/paths/paths';
import { unitPaths } from '@/shared/paths/unitPaths';
import { Splash } from '@/shared/ui/feedback/Splash';
import MyProfilePage from './MyProfilePage';

/** `/my-profile` leads into the default unit. Someone who has none yet sees their profile here. */
export default function UnitlessProfilePage() {
  const { isKnown, ouid } = useDefaultUnit();
  if (!isKnown) return <Splash />;
  if (ouid) return <Navigate to={unitPaths(ouid).myProfile} replace />;
  return (
    <>
      <MyProfilePage />
      <Stack sx={{ mt: 3, alignItems: 'center' }}>
        <Button variant="contained" component={Link} to={paths.home}>
          <Trans>Continue joining</Trans>
        </Button>
      </Stack>
    </>
  );
}
