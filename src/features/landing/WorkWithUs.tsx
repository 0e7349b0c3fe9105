import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import HandshakeOutlined from '@mui/icons-material/HandshakeOutlined';
import RocketLaunchOutlined from '@mui/icons-material/RocketLaunchOutlined';
import TrendingUp from '@mui/icons-material/TrendingUp';
import { Box } from '@mui/material';
import { paths } from '@/shared/paths/paths';
import { Tile } from '@/shared/ui/display/Tile';
import { LandingSection } from './LandingSection';

export function WorkWithUs() {
  return (
    <LandingSection
      title={t`On the other side of the bridge?`}
      lead={t`Those who fund and guide small businesses get a workspace of their own.`}
      raised
    >
      <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: { md: 'repeat(3, 1fr)' } }}>
        <Tile icon={TrendingUp} title={t`Investors`} to={paths.registerInvestor}>
          <Trans>Read each plan, watch the pitch and book a meeting.</Trans>
        </Tile>
        <Tile icon={HandshakeOutlined} title={t`Channel partners`} to={paths.registerPartner}>
          <Trans>Review your clients’ loan and investment requests in one queue.</Trans>
        </Tile>
        <Tile icon={RocketLaunchOutlined} title={t`Incubators`} to={paths.registerIncubator}>
          <Trans>Follow the businesses that seek investment. Joining is free.</Trans>
        </Tile>
      </Box>
    </LandingSection>
  );
}
