import { Box, Button, Link as TextLink, Typography } from '@mui/material';
import { Link, matchPath, Navigate, useLocation } from 'react-router-dom';
import { selectSession } from '@/session/sessionSlice';
import { paths } from '@/shared/paths/paths';
import { useAppSelector } from '@/shared/store/hooks';
import { AuthLayout } from './AuthLayout';
import { SignUpForm } from './SignUpForm';

const BUSINESS = {
  path: paths.register,
  usertype: undefined,
  label: 'Business',
  title: 'Create your account',
  description: 'For owners who want a loan, an investor or a project report.',
} as const;

const KINDS = [
  BUSINESS,
  {
    path: paths.registerInvestor,
    usertype: 'investor',
    label: 'Investor',
    title: 'Sign up as an investor',
    description: 'Meet small businesses that are looking for investment.',
  },
  {
    path: paths.registerPartner,
    usertype: 'cp',
    label: 'Partner',
    title: 'Sign up as a channel partner',
    description: 'Guide businesses through their loan and investment requests.',
  },
  {
    path: paths.registerIncubator,
    usertype: 'incubator',
    label: 'Incubator',
    title: 'Sign up as an incubator',
    description: 'Follow the businesses that seek investment. Joining is free.',
  },
] as const;

/** All four sign-ups. The address says which, and decides the account's user type. */
export default function SignUpPage() {
  const { pathname } = useLocation();
  const { status } = useAppSelector(selectSession);
  const kind = KINDS.find(({ path }) => matchPath(path, pathname)) ?? BUSINESS;
  if (status === 'signedIn') return <Navigate to={paths.home} replace />;

  return (
    <AuthLayout title={kind.title} description={kind.description}>
      <Box
        component="nav"
        aria-label="Kind of account"
        sx={{ display: 'grid', gridTemplateColumns: 'repeat(4, 1fr)', gap: 0.75 }}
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
            {label}
          </Button>
        ))}
      </Box>
      <SignUpForm usertype={kind.usertype} />
      <Typography color="textSecondary" align="center">
        Already have an account?{' '}
        <TextLink component={Link} to={paths.login()}>
          Login
        </TextLink>
      </Typography>
    </AuthLayout>
  );
}
