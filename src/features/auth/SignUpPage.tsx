import { msg, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Box, Button, Link as TextLink, Typography } from '@mui/material';
import { Link, matchPath, Navigate, useLocation } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { selectSession } from '@/session/sessionSlice';
import { paths } from '@/shared/paths/paths';
import { useAppSelector } from '@/shared/store/hooks';
import { AuthLayout } from './AuthLayout';
import { SignUpForm } from './SignUpForm';

const BUSINESS = {
  path: paths.register,
  usertype: undefined,
  label: msg`Business`,
  title: msg`Create your account`,
  description: msg`For owners who want a loan, an investor or a project report.`,
} as const;

const KINDS = [
  BUSINESS,
  {
    path: paths.registerInvestor,
    usertype: 'investor',
    label: msg`Investor`,
    title: msg`Sign up as an investor`,
    description: msg`Meet small businesses that are looking for investment.`,
  },
  {
    path: paths.registerPartner,
    usertype: 'cp',
    label: msg`Partner`,
    title: msg`Sign up as a channel partner`,
    description: msg`Guide businesses through their loan and investment requests.`,
  },
  {
    path: paths.registerIncubator,
    usertype: 'incubator',
    label: msg`Incubator`,
    title: msg`Sign up as an incubator`,
    description: msg`Follow the businesses that seek investment. Joining is free.`,
  },
] as const;

/** All four sign-ups. The address says which, and decides the account's user type. */
export default function SignUpPage() {
  const { pathname } = useLocation();
  const { status } = useAppSelector(selectSession);
  const kind = KINDS.find(({ path }) => matchPath(path, pathname)) ?? BUSINESS;
  if (status === 'signedIn') return <Navigate to={paths.home} replace />;

  return (
    <AuthLayout title={translate(kind.title)} description={translate(kind.description)}>
      <Box
        component="nav"
        aria-label={t`Kind of account`}
        sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.75, '& > *': { flexGrow: 1 } }}
      >
        {KINDS.map(({ path, label }) => (
          <Button
            key={path}
            component={Link}
            to={path}
            replace
            size="small"
            variant={path === kind.path ? 'contained' : 'outlined'}
            aria-current={path === kind.path ? 'page' : undefined}
          >
            {translate(label)}
          </Button>
        ))}
      </Box>
      <SignUpForm usertype={kind.usertype} />
      <Typography color="textSecondary" align="center">
        <Trans>
          Already have an account?{' '}
          <TextLink component={Link} to={paths.login()}>
            Login
          </TextLink>
        </Trans>
      </Typography>
    </AuthLayout>
  );
}
