import { useNavigate } from 'react-router-dom';
import { translate } from '@/domain/i18n';
import { useUnit } from '@/session/useUnit';
import { Page } from '@/shared/ui/layout/Page';
import type { TypedRequest } from '@/widgets/requestForm/requestForm';
import type { RequestProps } from './requestKind';
import { RequestWizard } from './wizard/RequestWizard';

export function RequestCreatePage<Typed extends TypedRequest>({ kind }: RequestProps<Typed>) {
  const list = useUnit().paths[kind.listPath];
  const navigate = useNavigate();
  return (
    <Page
      title={translate(kind.text.apply)}
      description={translate(kind.text.intro)}
      back={{ to: list, label: translate(kind.text.all) }}
      narrow
    >
      <RequestWizard kind={kind} onSeeRequests={() => void navigate(list)} />
    </Page>
  );
}
