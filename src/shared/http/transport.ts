import type { AxiosInstance, AxiosRequestConfig, AxiosResponse, AxiosStatic } from 'axios';
import { ApiError } from './failure';

let loading: Promise<AxiosStatic> | undefined;
const instances = new Map<string, AxiosInstance>();

export const importAxios = () => import('axios');

/** Kept, because even a repeated `import()` can make its caller wait for the next frame. */
export const loadAxios = () =>
  (loading ??= importAxios().then(
    (module) => module.default,
    () => {
      loading = undefined;
      throw new ApiError('notLoaded');
    },
  ));

/**
 * Sends one request with the axios instance for `baseURL`, and resolves with the response whatever
 * its status. Axios is imported on first use, so that public pages load without it.
 */
export async function transport<Body = unknown>(
  baseURL: string,
  config: AxiosRequestConfig,
): Promise<AxiosResponse<Body>> {
  const axios = await loadAxios();
  // No call uses a cookie, and looking for one would hold each call back until the page has drawn.
  const defaults = { baseURL, validateStatus: null, withXSRFToken: false };
  const instance = instances.get(baseURL) ?? axios.create(defaults);
  instances.set(baseURL, instance);
  try {
    return await instance.request<Body>(config);
  } catch (error) {
    if (axios.isCancel(error)) throw new ApiError('cancelled');
    if (!axios.isAxiosError(error)) throw error;
    throw new ApiError(error.code === 'ECONNABORTED' ? 'timeout' : 'offline');
  }
}
