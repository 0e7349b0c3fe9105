// The least that react-admin needs for a sign-in and a ticket list. Its settings are built in.
import { Amplify } from 'aws-amplify';
import { fetchAuthSession, signIn, signOut } from 'aws-amplify/auth';
import { Admin, DataTable, DateField, List, Resource } from 'react-admin';
import { createRoot } from 'react-dom/client';

Amplify.configure({
  Auth: {
    Cognito: {
      userPoolId: 'local_sandbox',
      userPoolClientId: 'sandbox',
      userPoolEndpoint: `${location.origin}/_sandbox/cognito`,
    },
  },
});

async function idToken() {
  const { tokens } = await fetchAuthSession();
  if (!tokens) throw new Error('Please log in');
  return tokens.idToken.toString();
}

const authProvider = {
  login: async ({ username, password }) => void (await signIn({ username, password })),
  logout: () => signOut(),
  checkAuth: async () => void (await idToken()),
  checkError: async () => {},
};

const dataProvider = {
  async getList(_, { pagination: { page, perPage } }) {
    const response = await fetch('/_sandbox/api/work?type=Ticket&status=OPEN', {
      headers: { Authorization: await idToken(), 'x-ouid': 'asha-foods' },
    });
    const { items } = await response.json();
    const tickets = items.map(({ data }) => ({ ...data, id: data.identifier }));
    return { data: tickets.slice((page - 1) * perPage, page * perPage), total: tickets.length };
  },
};

const TicketList = () => (
  <List>
    <DataTable>
      <DataTable.Col source="title" />
      <DataTable.Col source="primaryTag" label="Project" />
      <DataTable.Col source="secondaryTag" label="Sprint" />
      <DataTable.Col source="status" />
      <DataTable.Col source="priority" />
      <DataTable.Col source="dueDate" field={DateField} />
    </DataTable>
  </List>
);

createRoot(document.getElementById('root')).render(
  <Admin authProvider={authProvider} dataProvider={dataProvider} requireAuth disableTelemetry>
    <Resource name="tickets" list={TicketList} />
  </Admin>,
);
