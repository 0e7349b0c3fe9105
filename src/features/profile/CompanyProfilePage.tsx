import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Button } from '@mui/material';
import { Link } from 'react-router-dom';
import { formatDate } from '@/domain/dates';
import { formatPhone } from '@/domain/phone';
import { nameFromUnitId } from '@/resources/orgunit/orgUnit';
import { unitTypeLabel } from '@/resources/orgunit/unitTypeLabel';
import { useCan } from '@/session/usePermissions';
import { useUnit, useUnitRecord } from '@/session/useUnit';
import { useOriginState } from '@/shared/paths/useOrigin';
import { Fact, Facts } from '@/shared/ui/display/Facts';
import { Page } from '@/shared/ui/layout/Page';
import { Panel } from '@/shared/ui/layout/Panel';

export default function CompanyProfilePage() {
  const { ouid, name, type, chain, paths } = useUnit();
  const record = useUnitRecord() ?? { identifier: ouid };
  const state = useOriginState();
  const edit = useCan()('EditOrgunit') && (
    <Button variant="contained" component={Link} to={paths.editUnit(ouid)} state={state}>
      <Trans>Edit</Trans>
    </Button>
  );

  return (
    <Page
      title={t`Company profile`}
      description={t`What is on record for ${name}.`}
      action={edit}
      narrow
    >
      <Panel>
        <Facts>
          <Fact label={t`Name`}>{name}</Fact>
          <Fact label={t`Type`}>{unitTypeLabel(type)}</Fact>
          <Fact label={t`GST number`}>{record.GSTNumber}</Fact>
          <Fact label={t`E-mail`}>{record.emailId}</Fact>
          <Fact label={t`Phone`}>{formatPhone(record.mobile)}</Fact>
          <Fact label={t`Registered on`}>{formatDate(record.createdDate)}</Fact>
          <Fact label={t`Unit id`}>{ouid}</Fact>
          <Fact label={t`Belongs to`}>{nameFromUnitId(chain.at(-2))}</Fact>
          <Fact label={t`Description`} wide>
            {record.description}
          </Fact>
        </Facts>
      </Panel>
    </Page>
  );
}
