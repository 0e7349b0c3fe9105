// The backend's contract, written out apart from both the client and the sandbox: import neither.
// `{…}` is one segment of a path, and a query name in brackets may be left out.

const WORK_LISTS = [
  'type',
  'type&status',
  'type&teamId',
  'type&status&username',
  'type&teamId&status',
  'type&teamId&status&username',
  'type&[status]&parentOuId',
].map((query) => `GET /work?${query}&[primaryTag]&[secondaryTag]`);

const CALLS = {
  api: [
    ...WORK_LISTS,
    'POST /work?[publishToApiTopic]',
    'GET /work/{id}',
    'PUT /work/{id}?[publishToApiTopic]',
    'DELETE /work/{id}?[publishToApiTopic]',
    'GET /workline?workId&type',
    'POST /workline',
    'PUT /workline/{id}',
    'GET /tag',
    'GET /tag?status&type',
    'POST /tag',

    'GET /document?[workId]',
    'GET /document?getUploadSignedUrl&file&contentType',
    'GET /document?getDownloadSignedUrl&file',
    'GET /document?signedUrl',
    'POST /document',
    'DELETE /document/{id}',

    'GET /orgunit?[parentOuId]&[orgType]',
    'POST /orgunit?[publishToApiTopic]',
    'GET /orgunit/{id}',
    'PUT /orgunit/{id}',
    'POST /orgunit/{id}?updateOuChainWith',
    'DELETE /orgunit/{id}?[publishToApiTopic]',
    'GET /orgplan/{id}',
    'GET /config?[deployArtifact]',
    'PUT /config/{id}?createArtifact',
    'PUT /config/{id}?updateArtifact',

    'GET /booking?[bookedByCurrentOrgUnit]&fromDate&toDate',
    'POST /booking?[bookInParentOrg]',
    'GET /booking/{id}',
    'DELETE /booking/{id}',
    'GET /notification',
    'PUT /notification/{id}',

    'GET /team?parentOuId',
    'POST /team',
    'GET /team/{id}',
    'PUT /team/{id}',
    'GET /teamuser',
    'POST /teamuser',
    'GET /teamuser/{username}',
    'PUT /teamuser/{username}',
    'GET /orguser',
    'POST /orguser',
    'GET /orguser/{username}',
    'PUT /orguser/{username}',
    'POST /appuser',
    'GET /appuser/{username}',
    'DELETE /appuser/{username}',
    'GET /userprofile?[checkUserName]',
    'POST /userprofile',
    'GET /userprofile/{username}',
    'PUT /userprofile/{username}',
    'DELETE /userprofile/{username}',

    'GET /workorder?type',
    'POST /workorder',
    'GET /paymentorder?orderId&provider',
    'POST /paymentorder',

    'GET /post?ouid&type&limit',
    'GET /post?ouid&type&limit&categoryId&[tags]&[tagStatus]',
    'POST /post',
    'GET /post/{id}',
    'PUT /post/{id}?ouid',
    'DELETE /post/{id}',
    'GET /postcategory?ouid&postType',
    'POST /postcategory',
    'GET /postcategory/{id}',
    'PUT /postcategory/{id}?ouid',
    'DELETE /postcategory/{id}?ouid',

    'GET /products',
    'POST /products/{id}',
    'PATCH /products/{id}',
    'DELETE /products/{id}',
  ],
  courses: [
    'GET /course?ouid&type&[category]',
    'POST /course',
    'GET /course/{id}',
    'DELETE /course/{id}',
    'GET /courseline?courseId',
    'POST /courseline',
    'PUT /courseline/{id}',
    'DELETE /courseline/{id}',
  ],
  dpr: ['PUT /generate-dpr'],
};

/** Any read may be asked to go on from where it stopped. */
const CURSOR = ['lastEvaluatedKey', 'lastEvaluatedSortKey'];

const API_HEADERS = ['authorization', 'content-type', 'x-ouid', 'x-ouidchain'];
const RESOURCE_HEADERS = { teamuser: ['x-teamid'], appuser: ['x-appid'] };

/** What a browser adds by itself, and no preflight asks about. */
const BROWSERS_OWN =
  /^(accept(-encoding|-language)?|content-length|origin|range|referer|user-agent|sec-.*)$/;

const SERVICE = /^\/_sandbox\/(api|courses|dpr)(\/.*|)$/;
const TOKEN = /eyJ[\w-]+\.eyJ[\w-]+\./;

function fits(call, method, path, names) {
  const [ownMethod, ownPath, query] = call.split(/[ ?]/);
  const listed = query?.split('&') ?? [];
  const required = listed.filter((name) => !name.startsWith('['));
  const allowed = [
    ...listed.map((name) => name.replace(/\W/g, '')),
    ...(method === 'GET' ? CURSOR : []),
  ];
  return (
    method === ownMethod &&
    new RegExp(`^${ownPath.replace(/\{\w+\}/, '[^/]+')}$`).test(path) &&
    required.every((name) => names.includes(name)) &&
    names.every((name) => allowed.includes(name))
  );
}

/** A sentence for each way in which a request breaks the contract. Header names are in lower case. */
export function breachesIn({ method, url, headers }) {
  const { origin, pathname, searchParams } = new URL(url);
  const [, service, path] = SERVICE.exec(pathname) ?? [];
  const headersBeyond = (allowed) =>
    Object.keys(headers)
      .filter((name) => !allowed.includes(name) && !BROWSERS_OWN.test(name))
      .map((name) => `${method} ${path ?? pathname} may not carry ${name}`);

  if (!service) {
    if (TOKEN.test([url, ...Object.values(headers)].join())) {
      return [`${method} ${origin}${pathname} was sent a token`];
    }
    return pathname.startsWith('/_sandbox/files/') ? headersBeyond(['content-type']) : [];
  }

  const names = [...searchParams.keys()];
  if (!CALLS[service].some((call) => fits(call, method, path, names))) {
    const query = names.length > 0 ? `?${names.join('&')}` : '';
    return [`${method} ${path}${query} is no call of the ${service} service`];
  }
  return headersBeyond([...API_HEADERS, ...(RESOURCE_HEADERS[path.split('/')[1]] ?? [])]);
}
